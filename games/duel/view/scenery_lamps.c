/* The lighting truss over the ring. */
#include "scenery_parts.h"

static const float OUT = 4.9f, HEIGHT = 3.6f, DEPTH = 0.36f; /* m */
static const float ROOF = 10, HEADROOM = 1.4f;               /* m; the second is over the camera */
static const uint32_t IRON = 0x596279, CAN = 0x3d4560, REFLECTOR = 0xe0a04a, BULB = 0xfff6dc,
                      BEAM = 0xffdfa8;
static const float BEAM_CLEARNESS = 0.955f;
enum { BAYS = 20, LAMPS = 6 };

static void add_truss(rp_mesh *mesh)
{
    const rp_vec3 chords[] = {{0, HEIGHT, OUT},
                              {0, HEIGHT + DEPTH, OUT - DEPTH / 2},
                              {0, HEIGHT + DEPTH, OUT + DEPTH / 2}};
    const rp_vec3 along = {2 * OUT / BAYS, 0, 0};
    for (int i = 0; i < RP_COUNT(chords); i++) {
        rp_vec3 start = rp_add(chords[i], rp_v3(-OUT, 0, 0));
        rp_mesh_rod(mesh, start, rp_add_scaled(start, along, BAYS), 0.028f, 4, rp_hex(IRON));
        rp_vec3 ends[] = {rp_add(chords[0], rp_v3(-OUT, 0, 0)), start};
        for (int bay = 0; bay < BAYS && i > 0; bay++)
            rp_mesh_rod(mesh, rp_add_scaled(ends[bay % 2], along, bay),
                        rp_add_scaled(ends[1 - bay % 2], along, bay + 1), 0.016f, 3, rp_hex(IRON));
    }
    rp_mesh_box(mesh, (rp_pose){.position = {OUT, HEIGHT + DEPTH / 2, OUT}},
                rp_v3(0.22f, 0.24f, 0.22f), rp_hex(CAN));
    rp_mesh_rod(mesh, rp_v3(OUT, HEIGHT, OUT), rp_v3(OUT, ROOF, OUT), 0.02f, 3, rp_hex(CAN));
}

/* It shines down its own -y. */
static rp_pose lamp_pose(int lamp)
{
    float x = 1.55f * (lamp - (LAMPS - 1) / 2.0f);
    rp_vec3 at = {x, HEIGHT - 0.22f, OUT}, aim = {0.45f * x, 0, 0.8f};
    return (rp_pose){at, rp_quat_between(rp_v3(0, -1, 0), rp_unit(rp_sub(aim, at)))};
}

duel_lamps duel_lamps_open(rp_scene *scene)
{
    const rp_vec2 can[] = {{0.16f, -0.205f}, {0.2f, -0.23f}, {0.12f, 0.18f}, {0, 0.22f}};
    const rp_vec2 bulb[] = {{0, -0.24f}, {0.1f, -0.205f}};
    const rp_vec2 reflector[] = {{0.1f, -0.205f}, {0.16f, -0.205f}};
    const rp_vec2 beam[] = {{0.95f, -5.6f}, {0.15f, -0.22f}};
    int sides = rp_scene_quality(scene) == RP_QUALITY_LOW ? 8 : 14;
    rp_mesh truss = {0}, glow = {0}, beams = {0};
    add_truss(&truss);
    for (int lamp = 0; lamp < LAMPS; lamp++) {
        rp_mesh_lathe(&truss, lamp_pose(lamp), can, RP_COUNT(can), sides, rp_hex(CAN));
        rp_mesh_lathe(&glow, lamp_pose(lamp), bulb, RP_COUNT(bulb), sides, rp_hex(BULB));
        rp_mesh_lathe(&glow, lamp_pose(lamp), reflector, RP_COUNT(reflector), sides,
                      rp_hex(REFLECTOR));
        rp_mesh_lathe(&beams, lamp_pose(lamp), beam, RP_COUNT(beam), 2 * sides, rp_hex(BEAM));
    }
    duel_lamps lamps = {.truss = duel_upload(scene, &truss, RP_FINISH_FACETED)};
    lamps.glow = duel_upload(scene, &glow, RP_FINISH_GLOWING);
    if (rp_scene_quality(scene) != RP_QUALITY_LOW) /* blending is dear there */
        lamps.beams = rp_scene_upload(scene, &(rp_drawable_desc){.mesh = &beams,
                                                                 .finish = RP_FINISH_GLOWING,
                                                                 .clearness = BEAM_CLEARNESS});
    rp_mesh_free(&beams);
    return lamps;
}

/* The truss is hoisted as the camera climbs, so that it never hangs in front of the ring. */
void duel_lamps_draw(const duel_lamps *lamps, rp_scene *scene, const duel_sight *sight)
{
    rp_vec3 eye = sight->camera ? sight->camera->eye : rp_v3(0, 0, 0);
    rp_vec3 hoist = {0, rp_max(eye.y + HEADROOM - HEIGHT, 0), 0};
    for (int side = 0; side < DUEL_SIDES; side++) {
        rp_instance turned = {.pose = {hoist, duel_side_turn(side)}};
        rp_scene_draw(scene, lamps->truss, &turned);
        rp_scene_draw(scene, lamps->glow, &turned);
        if (duel_on_side(side, eye).z < 0) /* only behind the fight, which they would dull */
            rp_scene_draw(scene, lamps->beams, &turned);
    }
}

/* Markers that lie in the scene, under the soldiers' feet: their rings, and the flag. */
#include "show.h"

static const float LIFT = 0.06f, POLE_HEIGHT = 4.2f, LOWEST_CLOTH = 2.6f; /* m */
static const float RING = 0.62f, RING_WIDTH = 0.1f, TARGET_RING = 0.85f;
static const float NESTING = 0.22f; /* by which the ring of a side's next seat is larger */
static const rp_vec2 CLOTH = {1.9f, 1.1f};
static const rp_color WHITE = {1, 1, 1};

/* Of `parts` arcs, each filling `share` of its turn. */
static rp_drawable upload_ring(rp_scene *scene, rp_vec2 radii, int parts, float share)
{
    const int steps = rp_max_int(32 / parts, 2);
    rp_mesh mesh = {0};
    for (int part = 0; part < parts; part++)
        for (int i = 0; i < steps; i++) {
            rp_vec3 from = rp_heading(2 * RP_PI * (part + share * i / steps) / parts);
            rp_vec3 to = rp_heading(2 * RP_PI * (part + share * (i + 1) / steps) / parts);
            rp_mesh_facet(&mesh, rp_scale(from, radii.x), rp_scale(from, radii.y),
                          rp_scale(to, radii.y), WHITE);
            rp_mesh_facet(&mesh, rp_scale(from, radii.x), rp_scale(to, radii.y),
                          rp_scale(to, radii.x), WHITE);
        }
    return rp_scene_take_mesh_as(
        scene, &mesh, (rp_drawable_desc){.finish = RP_FINISH_GLOWING, .shadowless = true});
}

static void upload_flag(rp_scene *scene, platoon_show *show)
{
    const rp_color steel = rp_hex(0xe8e8e0);
    rp_mesh mesh = {0};
    rp_mesh_rod(&mesh, rp_v3(0, 0, 0), rp_v3(0, POLE_HEIGHT, 0), 0.05f, 8, steel);
    rp_mesh_cylinder(&mesh, (rp_pose){.position = {0, 0.06f, 0}}, 0.35f, 0.12f, 10,
                     rp_hex(0x8a8a84));
    rp_mesh_cylinder(&mesh, (rp_pose){.position = {0, POLE_HEIGHT, 0}}, 0.09f, 0.14f, 8,
                     rp_hex(0xffd23f));
    show->pole = rp_scene_take_mesh(scene, &mesh);
    for (int holder = PLATOON_NO_SIDE; holder < PLATOON_SIDES; holder++)
        show->cloths[holder + 1] =
            rp_pennant_upload(scene, CLOTH.x, CLOTH.y, rp_hex(platoon_ink_of(holder) >> 8));
}

void platoon_markers_open(const rp_stage *stage)
{
    platoon_show *show = stage->own;
    show->ring = upload_ring(stage->scene, (rp_vec2){RING - RING_WIDTH, RING}, 1, 1);
    show->target_ring =
        upload_ring(stage->scene, (rp_vec2){TARGET_RING - 1.6f * RING_WIDTH, TARGET_RING}, 4, 0.7f);
    show->flag_ring = upload_ring(
        stage->scene, (rp_vec2){PLATOON_FLAG_RADIUS - 1.5f * RING_WIDTH, PLATOON_FLAG_RADIUS}, 32,
        0.6f);
    upload_flag(stage->scene, show);
}

static rp_instance lying_at(rp_vec3 point, float yaw, float size, rp_ink ink)
{
    return (rp_instance){
        {{point.x, LIFT, point.z}, rp_quat_yaw(yaw)}, {size, 1, size}, rp_hex(ink >> 8)};
}

/* The cloth climbs its pole as the leading side nears its win. */
static void draw_flag(const rp_stage *stage)
{
    const platoon_show *show = stage->own;
    platoon_battle battle = platoon_battle_of(stage);
    const platoon_state *state = battle.state;
    rp_vec3 foot = battle.world->layout->flag;
    rp_instance ring = lying_at(foot, 0, 1, platoon_ink_of(state->flag_holder));
    float raised = rp_max_int(state->flag_ticks[PLATOON_BLUE], state->flag_ticks[PLATOON_RED]) *
                   RP_TICK / PLATOON_FLAG_SECONDS;
    rp_scene_draw(stage->scene, show->flag_ring, &ring);
    rp_scene_draw(stage->scene, show->pole, &(rp_instance){.pose.position = foot});
    foot.y = rp_mix(LOWEST_CLOTH, POLE_HEIGHT, raised);
    rp_pennant_draw(&show->cloths[state->flag_holder + 1], stage->scene,
                    (rp_pose){.position = foot}, stage->clock);
}

/* The scene is every pane's, so where players share a side each has rings of its own colour. */
static void draw_rings(const rp_stage *stage, int seat)
{
    const platoon_show *show = stage->own;
    platoon_battle battle = platoon_battle_of(stage);
    const rp_units *selected = &platoon_post_of(stage, seat)->selection.units;
    int mates = 0, before = 0;
    for (int other = 0; other < stage->setup->seat_count; other++)
        if (stage->controls[other] &&
            platoon_side_at(stage, other) == platoon_side_at(stage, seat)) {
            mates++;
            before += other < seat;
        }
    rp_ink ink = mates > 1 ? rp_ink_of_seat(&stage->setup->seats[seat]) : RP_INK_GOLD;
    rp_units targets = {0};
    for (int i = 0; i < selected->count; i++) {
        const rp_thing *thing = &battle.state->things[selected->things[i]];
        rp_instance ring = lying_at(thing->body.position, 0, 1 + NESTING * before, ink);
        rp_scene_draw(stage->scene, show->ring, &ring);
        if (thing->duty.kind == RP_ORDER_ATTACK || thing->duty.kind == RP_ORDER_FOCUS)
            rp_units_add(&targets, thing->duty.target);
    }
    for (int i = 0; i < targets.count; i++) {
        rp_instance ring = lying_at(platoon_position(battle.state, targets.things[i]),
                                    stage->reduced_motion ? 0 : 2 * stage->clock, 1, RP_INK_BAD);
        rp_scene_draw(stage->scene, show->target_ring, &ring);
    }
}

void platoon_markers_draw(const rp_stage *stage)
{
    platoon_battle battle = platoon_battle_of(stage);
    if (battle.world->mode == PLATOON_VERSUS)
        draw_flag(stage);
    if (stage->is_showcase || battle.state->ending != PLATOON_UNDECIDED)
        return;
    for (int seat = 0; seat < stage->setup->seat_count; seat++)
        if (stage->controls[seat])
            draw_rings(stage, seat);
}

/* Chooses a rock's seams and marks. Only the face gets many that point upwards. */
#include "shape.h"

static const crag_geology GEOLOGIES[CRAG_STONE_COUNT] = {
    [CRAG_GRANITE] = {.rounding = 0.28f,
                      .swell = 0.09f,
                      .crumple = 0.09f,
                      .bed = 2.6f,
                      .bed_gape = 0.09f,
                      .bed_dip = 0.2f,
                      .joint = 3.0f,
                      .scar = 0.15f,
                      .scar_stretch = 1.3f,
                      .flakes = 0.5f},
    [CRAG_SANDSTONE] = {.rounding = 0.18f,
                        .swell = 0.08f,
                        .crumple = 0.06f,
                        .bed = 0.9f,
                        .bed_gape = 0.07f,
                        .bed_dip = 0.07f,
                        .joint = 3.2f,
                        .scar = 0.1f,
                        .scar_stretch = 0.6f,
                        .pockets = 0.15f,
                        .flakes = 0.1f},
    [CRAG_LIMESTONE] = {.rounding = 0.2f,
                        .swell = 0.14f,
                        .crumple = 0.08f,
                        .bed = 2.2f,
                        .bed_gape = 0.09f,
                        .bed_dip = 0.14f,
                        .joint = 4,
                        .scar = 0.11f,
                        .scar_stretch = 1.1f,
                        .flutes = 0.13f,
                        .pockets = 0.55f,
                        .flakes = 0.15f},
    [CRAG_GRITSTONE] = {.rounding = 0.4f,
                        .swell = 0.13f,
                        .crumple = 0.04f,
                        .bed = 1.2f,
                        .bed_gape = 0.2f,
                        .bed_dip = 0.08f,
                        .joint = 4,
                        .scar = 0.05f,
                        .scar_stretch = 0.8f,
                        .flutes = 0.05f,
                        .pockets = 0.12f,
                        .flakes = 0.2f},
    [CRAG_BASALT] = {.rounding = 0.1f,
                     .swell = 0.04f,
                     .crumple = 0.03f,
                     .bed = 3,
                     .bed_gape = 0.07f,
                     .bed_dip = 0.12f,
                     .scar = 0.06f,
                     .scar_stretch = 1.0f,
                     .columns = 0.95f,
                     .flakes = 0.3f},
};

/* What a style's face has to hold, in metres. */
static const struct holds {
    float apart, depth, half_width;
    float breaks; /* their depth */
    float scars;  /* a share of their usual depth */
} HOLDS[CRAG_STYLE_COUNT] = {
    [CRAG_SLAB] = {0.8f, 0.028f, 0.45f, 0.04f, 0.4f},
    [CRAG_LEDGES] = {0.5f, 0.075f, 0.42f, 0.1f, 0.9f},
    [CRAG_FACE] = {0.41f, 0.025f, 0.26f, 0.025f, 0.6f},
    [CRAG_ARETE] = {0.42f, 0.022f, 0.3f, 0.06f, 0.7f},
    [CRAG_CRACK] = {1.1f, 0.01f, 0.35f, 0.01f, 0.25f},
    [CRAG_CHIMNEY] = {0, 0, 0, 0, 0.4f},
    [CRAG_OVERHANG] = {0.64f, 0.042f, 0.26f, 0.035f, 0.7f},
    [CRAG_ROOF] = {0.58f, 0.045f, 0.3f, 0.04f, 0.6f},
};

static const float SCARS_APART = 1.05f; /* m */

typedef struct mason {
    const crag_level *level;
    const crag_skin *skin;
    crag_relief *relief;
    rp_random random;
    float dip; /* radians: of the beds, which lips follow */
} mason;

const crag_geology *crag_geology_of(const crag_level *level)
{
    return &GEOLOGIES[level->stone];
}

static float between(mason *work, float low, float high)
{
    return rp_random_range(&work->random, low, high);
}

static void add_seam(mason *work, crag_seam seam)
{
    if (work->relief->seam_count < CRAG_MAX_SEAMS)
        work->relief->seams[work->relief->seam_count++] = seam;
}

/* One from the ground to the top, and a branch that leaves it. */
static void add_fissures(mason *work)
{
    const crag_level *level = work->level;
    float slant = between(work, 0.05f, 0.13f), way = between(work, 0, 1) < 0.5f ? -1 : 1;
    float fork = level->height * between(work, 0.3f, 0.45f);
    for (int i = 0; i < 2; i++) {
        rp_vec3 normal = rp_unit(rp_v3(1, way * (i ? -0.36f : slant), 0));
        add_seam(work, (crag_seam){CRAG_FISSURE, normal, normal.y * fork, 0.033f,
                                   0.1f * level->feature_size, i ? fork : -1});
    }
}

static void add_seams(mason *work)
{
    const crag_geology *stone = work->relief->geology;
    const crag_level *level = work->level;
    if (level->style == CRAG_CRACK)
        add_fissures(work);
    for (float x = -level->width; stone->joint > 0 && x < level->width;) {
        x += stone->joint * between(work, 0.5f, 1.2f);
        float turn = between(work, -0.7f, 0.7f), slant = between(work, -0.2f, 0.2f);
        float gape = between(work, 0.07f, 0.16f);
        float way = between(work, 0, 1) < 0.5f ? -1 : 1;
        add_seam(work, (crag_seam){CRAG_JOINT, rp_scale(rp_unit(rp_v3(1, slant, turn)), way),
                                   way * x, gape, 1, -1});
    }
    for (float y = stone->bed * between(work, 0.4f, 1); y < level->height - 0.3f;) {
        float dip = work->dip + between(work, -0.025f, 0.025f), size = between(work, 0.6f, 1.3f);
        add_seam(work, (crag_seam){CRAG_BREAK, rp_v3(-rp_sin(dip), rp_cos(dip), 0), y,
                                   stone->bed_gape * size, size, -1});
        y += stone->bed * between(work, 0.45f, 1.5f);
    }
}

/* `turn` is 0 for a lip at the bottom of the mark. */
static crag_mark mark_at(mason *work, const crag_site *site, float turn, rp_vec2 size)
{
    rp_vec3 up = {0, 1, -0.5f * site->normal.y};
    rp_vec3 right = rp_unit(rp_cross(up, site->normal)), uphill = rp_cross(site->normal, right);
    rp_vec3 across = rp_add_scaled(rp_scale(right, rp_cos(turn)), uphill, rp_sin(turn));
    crag_mark mark = {.centre = site->point,
                      .normal = site->normal,
                      .across = rp_scale(across, 1 / size.x),
                      .along = rp_scale(rp_cross(site->normal, across), 1 / size.y),
                      .reach = 1.15f * rp_length2d((rp_vec2){1.1f * size.x, size.y})};
    mark.taper = between(work, -0.6f, 0.6f);
    mark.bow = between(work, 0.5f, 1);
    float kink = between(work, -0.6f, 0.6f), aspect = size.x / size.y;
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1, slope = side * aspect * between(work, -0.12f, 0.3f);
        mark.lips[i] = rp_v3(-slope, 1, slope * kink);
        mark.lips[2 + i] = rp_v3(-side, between(work, -0.7f, 0.5f), 1.1f);
    }
    return mark;
}

static void add_mark(mason *work, crag_mark mark)
{
    crag_relief *relief = work->relief;
    relief->marks =
        rp_grow(relief->marks, &relief->mark_capacity, relief->mark_count + 1, sizeof mark);
    relief->marks[relief->mark_count++] = mark;
}

static bool has_room(const crag_relief *relief, int first, rp_vec3 point, float apart)
{
    for (int i = relief->mark_count; i-- > first;) {
        rp_vec3 way = rp_sub(relief->marks[i].centre, point);
        if (rp_dot(way, way) < apart * apart)
            return false;
    }
    return true;
}

/* Pieces drop out from under their lips, which are therefore above them or to the side. */
static void add_scars(mason *work)
{
    const crag_geology *stone = work->relief->geology;
    for (int tries = work->skin->site_count / 10; tries > 0; tries--) {
        const crag_site *site =
            &work->skin->sites[rp_random_below(&work->random, work->skin->site_count)];
        if (site->point.y < 0 || !has_room(work->relief, 0, site->point, SCARS_APART))
            continue;
        float size = between(work, 0.5f, 1.3f), turn = RP_PI + between(work, -0.35f, 0.35f);
        rp_vec2 span = {0.8f * size, 1.5f * size * stone->scar_stretch};
        if (between(work, 0, 1) < 0.3f * stone->scar_stretch) {
            turn += between(work, 0, 1) < 0.5f ? -1.25f : 1.25f;
            span = (rp_vec2){size * stone->scar_stretch, 1.1f * size};
        }
        crag_mark mark = mark_at(work, site, turn + work->dip * site->normal.z, span);
        mark.kind = CRAG_SCAR;
        mark.depth = stone->scar * size * between(work, 0.6f, 1.4f);
        add_mark(work, mark);
    }
}

/* Pockets come in families, along the same soft layer. */
static void add_pits(mason *work, crag_mark pocket)
{
    for (int pits = rp_random_below(&work->random, 5) - 2; pits > 0; pits--) {
        crag_mark pit = pocket;
        float size = between(work, 0.45f, 0.75f), aside = between(work, 0.08f, 0.25f);
        pit.centre = rp_add_scaled(pit.centre, rp_unit(pit.across), pits % 2 ? aside : -aside);
        pit.centre = rp_add_scaled(pit.centre, rp_unit(pit.along), between(work, -0.1f, 0.1f));
        pit.across = rp_scale(pit.across, 1 / size);
        pit.along = rp_scale(pit.along, 1 / size);
        pit.depth *= 0.7f * size;
        add_mark(work, pit);
    }
}

static void add_hold(mason *work, const crag_site *site)
{
    const crag_geology *stone = work->relief->geology;
    const struct holds *usual = &HOLDS[work->level->style];
    float pick = between(work, 0, 1), turn = work->dip + between(work, -0.25f, 0.25f);
    float depth = usual->depth * work->level->feature_size * between(work, 0.7f, 1.4f);
    float half_width = usual->half_width * between(work, 0.55f, 1.6f);
    float length = between(work, 0.2f, 0.45f) + 2 * depth;
    crag_mark_kind kind = pick < stone->pockets      ? CRAG_POCKET
                          : pick > 1 - stone->flakes ? CRAG_FLAKE
                                                     : CRAG_EDGE;
    if (kind == CRAG_POCKET) {
        half_width = 0.03f + 0.3f * half_width;
        length = 0.03f + half_width * (length - 0.05f);
        depth *= 1.4f;
    }
    crag_mark mark = mark_at(work, site, kind == CRAG_FLAKE ? turn + RP_PI : turn,
                             (rp_vec2){half_width, length});
    mark.kind = kind;
    mark.depth = depth;
    add_mark(work, mark);
    if (kind == CRAG_POCKET)
        add_pits(work, mark);
}

static void add_holds(mason *work)
{
    const crag_level *level = work->level;
    if (HOLDS[level->style].apart == 0 || level->feature_density < 0.01f)
        return;
    float apart = HOLDS[level->style].apart / sqrtf(level->feature_density);
    int first = work->relief->mark_count;
    for (int tries = 2 * work->skin->site_count; tries > 0; tries--) {
        crag_site site = work->skin->sites[rp_random_below(&work->random, work->skin->site_count)];
        if (site.face < 0.85f || site.point.y < 0.25f)
            continue;
        site.point.x += between(work, -0.1f, 0.1f);
        site.point.y += between(work, -0.1f, 0.1f);
        float crowding =
            rp_noise(level->seed, 0.6f * site.point.x, 0.5f * (site.point.y + site.point.z));
        if (has_room(work->relief, first, site.point, (0.85f + 0.25f * crowding) * apart))
            add_hold(work, &site);
    }
}

crag_relief crag_relief_make(const crag_level *level, const crag_skin *skin)
{
    crag_relief relief = {.geology = crag_geology_of(level),
                          .seed = level->seed,
                          .height = level->height,
                          .break_depth = HOLDS[level->style].breaks * level->feature_size,
                          .face_scars = HOLDS[level->style].scars};
    mason work = {level, skin, &relief, rp_random_seeded(level->seed, CRAG_SEAM_STREAM), 0};
    work.dip = relief.geology->bed_dip * between(&work, -1, 1);
    add_seams(&work);
    work.random = rp_random_seeded(level->seed, CRAG_MARK_STREAM);
    add_scars(&work);
    add_holds(&work);
    return relief;
}

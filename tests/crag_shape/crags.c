#include "crags.h"

#include "base/fields.h"
#include "data/load.h"
#include <rumpus/match.h>
#include <stdio.h>
#include <stdlib.h>

const char *style_name(crag_style style)
{
    return rp_schema_field(&crag_level_schema, "style")->choices[style];
}

crag_level shipped_crag(crag_style style)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/games/crag/data/crags/%s.yaml", TEST_SOURCE_DIR,
             style_name(style));
    crag_level level;
    rp_report report = {0};
    if (!rp_load_file(path, &crag_level_schema, &level, &report) || report.count > 0) {
        rp_report_log(&report, path);
        abort();
    }
    rp_report_free(&report);
    return level;
}

crag_level random_crag(uint32_t seed)
{
    crag_level level;
    rp_schema_reset(&crag_level_schema, &level);
    crag_level_randomise(&level, seed);
    return level;
}

crag_level corner_crag(int corner)
{
    static const char *const keys[] = {"height", "width", "lean", "feature_size",
                                       "feature_density"};
    crag_level level;
    rp_schema_reset(&crag_level_schema, &level);
    level.seed = corner;
    level.style = corner % CRAG_STYLE_COUNT;
    level.stone = corner % CRAG_STONE_COUNT;
    for (int i = 0; i < RP_COUNT(keys); i++) {
        const rp_field *field = rp_schema_field(&crag_level_schema, keys[i]);
        rp_field_set_number(field, rp_field_write(field, &level, 0),
                            corner / CRAG_STYLE_COUNT >> i & 1 ? field->max : field->min);
    }
    return level;
}

static uint32_t root_of(uint32_t *parents, uint32_t vertex)
{
    while (parents[vertex] != vertex)
        vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
}

/* Round each vertex of a closed mesh, the edges that leave go to where those that arrive are from.
 */
static const char *flaw_in_joins(const rp_mesh *mesh)
{
    uint64_t *balances = rp_alloc(mesh->vertex_count, sizeof *balances);
    uint32_t *parents = rp_alloc(mesh->vertex_count, sizeof *parents);
    for (int i = 0; i < mesh->vertex_count; i++)
        parents[i] = i;
    for (int i = 0; i < mesh->index_count; i++) {
        uint64_t from = mesh->indices[i], to = mesh->indices[i - i % 3 + (i + 1) % 3];
        balances[from] += to * to * to;
        balances[to] -= from * from * from;
        uint32_t root = root_of(parents, to);
        parents[root_of(parents, from)] = root;
    }
    const char *flaw = NULL;
    for (int i = 0; i < mesh->vertex_count; i++) {
        if (balances[i] != 0)
            flaw = "it has a hole";
        else if (root_of(parents, i) != root_of(parents, 0))
            flaw = "it has a loose piece, or a bubble";
    }
    free(balances);
    free(parents);
    return flaw;
}

const char *flaw_in(const crag_level *level, const rp_mesh *mesh)
{
    float low = INFINITY, high = -INFINITY;
    double volume = 0;
    for (const uint32_t *at = mesh->indices; at < mesh->indices + mesh->index_count; at += 3) {
        rp_vec3 a = mesh->vertices[at[0]].position;
        volume +=
            rp_dot(a, rp_cross(mesh->vertices[at[1]].position, mesh->vertices[at[2]].position));
        low = rp_min(low, a.y);
        high = rp_max(high, a.y);
    }
    if (!(volume > 0))
        return "it is inside out";
    if (low > -0.2f || low < -1)
        return "it is not bedded in the ground";
    if (fabsf(high - level->height) > 0.8f)
        return "it has the wrong height";
    return flaw_in_joins(mesh);
}

static float least_stamina_of(const rp_ascent *ascent)
{
    const float moving = 0.6f, thinking = 1.4f; /* s */
    float stamina = 1, least = 1;
    for (const rp_ascent_step *step = ascent->steps; step < ascent->steps + ascent->step_count;
         step++) {
        stamina = rp_min(stamina + moving * rp_stamina_rate(step->meanwhile), 1);
        least = rp_min(least, stamina);
        stamina = rp_min(stamina + thinking * rp_stamina_rate(step->total), 1);
    }
    return least;
}

/* The way that the rock faces over an arm's length, whatever its features. */
static void add_to_lie(void *context, rp_stone_piece piece)
{
    rp_vec3 *lie = context;
    *lie = rp_add_scaled(*lie, piece.normal, piece.area);
}

/* m² that face upwards, and further so than the rock around. */
static float edge_of(const rp_feel *feel, rp_vec3 lie)
{
    float area = 0;
    for (const rp_grip_patch *patch = feel->patches; patch < feel->patches + feel->patch_count;
         patch++)
        if (patch->normal.y > rp_max(lie.y + 0.3f, 0.4f))
            area = rp_max(area, patch->area);
    return area;
}

technique technique_of(const rp_boulder *boulder, const rp_ascent *ascent)
{
    const float least_edge = 5e-4f, least_jug = 35e-4f, least_jam = 0.3f, around = 0.25f;
    const rp_vec3 up = {0, 1, 0};
    technique sum = {0};
    rp_vec3 facings[RP_LIMB_COUNT] = {0}, first = {0}, last = {0};
    rp_vec3 feet[2] = {0};
    float holds = 0, hands = 0;
    for (int i = 0; i < ascent->step_count; i++) {
        rp_move move = ascent->steps[i].move;
        rp_stone_point rock;
        if ((move.kind != RP_MOVE_PLACE && move.kind != RP_MOVE_JUMP) ||
            !rp_stone_nearest(boulder->stone, rp_place_point(move.aim), around, &rock) ||
            rock.point.y > boulder->summit - around)
            continue;
        rp_vec3 lie = {0, 0, 0};
        rp_stone_visit(boulder->stone, rock.point, around, add_to_lie, &lie);
        lie = rp_unit(lie);
        rp_feel feel = rp_feel_at(boulder->stone, rock.point, rock.normal, up);
        float edge = edge_of(&feel, lie);
        facings[move.limb] = feel.facing;
        first = holds > 0 ? first : rock.point;
        last = rock.point;
        holds++;
        hands += !rp_is_foot(move.limb);
        sum.in_front += rock.point.z > 0 || lie.z > 0.7f || fabsf(rock.point.x) < 1;
        sum.smears += edge < least_edge;
        sum.jugs += edge > least_jug;
        sum.ceiling += lie.y < -0.75f;
        sum.jams += !rp_is_foot(move.limb) &&
                    rp_support_of(&feel, &(rp_load){.force = up}).pinch > least_jam;
        sum.opposition += rp_opposition(facings, RP_LIMB_COUNT);
        if (rp_is_foot(move.limb))
            feet[move.limb - RP_LEFT_FOOT] = rock.point;
        sum.straddle += fabsf(feet[1].x - feet[0].x);
    }
    return (technique){sum.in_front / holds,
                       sum.smears / holds,
                       1 - (sum.smears + sum.jugs) / holds,
                       sum.jugs / holds,
                       sum.ceiling / holds,
                       sum.jams / hands,
                       sum.opposition / holds,
                       rp_atan2(last.z - first.z, last.y - first.y) / RP_DEGREE,
                       least_stamina_of(ascent),
                       sum.straddle / holds};
}

bool suits(technique way, crag_style style)
{
    const bool by_style[CRAG_STYLE_COUNT] = {
        [CRAG_SLAB] = way.lean < -28 && way.smears > 0.5f,
        [CRAG_LEDGES] = way.lean < -5 && way.jugs > 0.45f,
        [CRAG_FACE] = fabsf(way.lean) < 8 && way.edges > 0.5f &&
                      way.opposition<0.15f, [CRAG_ARETE] = way.opposition> 0.25f,
        [CRAG_CRACK] = way.jams > 0.45f,
        [CRAG_CHIMNEY] = way.opposition > 0.6f && way.smears > 0.7f && way.straddle > 0.7f,
        [CRAG_OVERHANG] = way.lean > 24 && way.jugs > 0.3f &&
                          way.opposition<0.2f, [CRAG_ROOF] = way.ceiling> 0.15f,
    };
    return by_style[style] && way.in_front > 0.9f;
}

rp_standings race_on(const crag_level *level, uint32_t seed)
{
    rp_setup setup = {
        .seed = seed, .mode = CRAG_MODE_RACE, .level = level, .seat_count = RP_DIFFICULTY_COUNT};
    for (int seat = 0; seat < setup.seat_count; seat++)
        setup.seats[seat] = (rp_seat){.kind = RP_SEAT_CPU, .difficulty = seat};
    rp_error error;
    rp_match *match = rp_match_create(&crag_game, &setup, &error);
    if (!match) {
        rp_log("%s", error.message);
        abort();
    }
    rp_standings standings = {0};
    while (!standings.over) {
        rp_match_step(match, NULL);
        rp_match_standings(match, &standings);
    }
    rp_match_destroy(match);
    return standings;
}

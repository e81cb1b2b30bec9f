#include "topo.h"

#include "../sim/world.h"
#include "scenery_site.h"

static const float INSET = 24, ROW = 28; /* points, in the column */
static const float NEAR_LOOK = 6;        /* m: the rock has the detail that it has from there */
static const rp_ink WHITE = 0xffffffff, GREY = 0x5a6274ff, RULE = 0x131b2e30;
static const rp_ink NAVY = 0x1c3c88ff, GREEN = 0x168048ff, VIOLET = 0x8040b0ff, AMBER = 0xffc820ff;

static const char *const MEANINGS[CRAG_SIGN_COUNT] = {
    [CRAG_SIGN_LEFT_HAND] = "Left hand", [CRAG_SIGN_RIGHT_HAND] = "Right hand",
    [CRAG_SIGN_LEFT_FOOT] = "Left foot", [CRAG_SIGN_RIGHT_FOOT] = "Right foot",
    [CRAG_SIGN_REST] = "Good rest",      [CRAG_SIGN_JUMP] = "Jump",
    [CRAG_SIGN_CRUX] = "Crux",           [CRAG_SIGN_STUCK] = "High point",
};

static rp_vec2 off(rp_vec2 at, float x, float y)
{
    return (rp_vec2){at.x + x, at.y + y};
}

/* Regular, with a corner at `turn` radians clockwise from the top. */
static void draw_polygon(rp_ui *ui, rp_vec2 at, int sides, float radius, float turn, rp_ink ink)
{
    rp_vec2 corners[6];
    for (int i = 0; i < sides; i++) {
        float angle = turn + 2 * RP_PI * i / sides;
        corners[i] = off(at, radius * rp_sin(angle), -radius * rp_cos(angle));
    }
    rp_ui_polygon(ui, corners, sides, ink);
}

static void draw_shape(rp_ui *ui, crag_topo_sign sign, rp_vec2 at, float radius, rp_ink ink)
{
    float half = 0.92f * radius;
    if (sign == CRAG_SIGN_RIGHT_HAND)
        rp_ui_box(ui, (rp_rect){at.x - half, at.y - half, 2 * half, 2 * half}, 3, ink);
    else if (crag_is_foothold(sign))
        draw_polygon(ui, at, 3, 1.6f * radius, sign == CRAG_SIGN_LEFT_FOOT ? -RP_PI / 2 : RP_PI / 2,
                     ink);
    else if (sign == CRAG_SIGN_CRUX || sign == CRAG_SIGN_STUCK)
        draw_polygon(ui, at, 4, 1.25f * radius, 0, ink);
    else if (sign == CRAG_SIGN_REST || sign == CRAG_SIGN_JUMP)
        draw_polygon(ui, at, 6, 1.08f * radius, 0, ink);
    else
        rp_ui_disc(ui, at, radius, ink);
}

static void draw_sign(rp_ui *ui, crag_topo_sign sign, int number, rp_vec2 at, float scale)
{
    const struct {
        rp_ink fill, edge;
        const char *letter;
    } looks[CRAG_SIGN_COUNT] = {
        [CRAG_SIGN_LEFT_HAND] = {WHITE, RP_INK_DARK, ""},
        [CRAG_SIGN_RIGHT_HAND] = {NAVY, WHITE, ""},
        [CRAG_SIGN_LEFT_FOOT] = {WHITE, RP_INK_DARK, ""},
        [CRAG_SIGN_RIGHT_FOOT] = {NAVY, WHITE, ""},
        [CRAG_SIGN_REST] = {GREEN, WHITE, "R"},
        [CRAG_SIGN_JUMP] = {VIOLET, WHITE, "J"},
        [CRAG_SIGN_CRUX] = {AMBER, RP_INK_DARK, "!"},
        [CRAG_SIGN_STUCK] = {CRAG_TOPO_RED, WHITE, "?"},
    };
    bool is_small = crag_is_foothold(sign);
    float radius = scale * (is_small ? 3.8f : CRAG_TOPO_BADGE);
    draw_shape(ui, sign, at, radius, looks[sign].edge);
    draw_shape(ui, sign, at, radius - (is_small ? 1.1f : 1.4f), looks[sign].fill);
    rp_label text = number ? rp_label_of("%d", number) : rp_label_of("%s", looks[sign].letter);
    rp_ui_text(ui, at, text.text,
               (rp_text_style){.size = scale * (number > 99 ? 10 : 14),
                               .ink = looks[sign].edge,
                               .align = RP_ALIGN_CENTRE});
}

static void draw_route(rp_ui *ui, const crag_topo *topo)
{
    rp_ui_path(ui, topo->line, topo->line_count, 6.5f, WHITE);
    rp_ui_path(ui, topo->line, topo->line_count, 3.5f, CRAG_TOPO_RED);
    rp_ui_disc(ui, topo->line[0], 7.5f, WHITE);
    rp_ui_disc(ui, topo->line[0], 6, CRAG_TOPO_RED);
    const crag_topo_mark *end = topo->marks + topo->mark_count;
    for (const crag_topo_mark *mark = topo->marks; mark < end; mark++) {
        if (crag_is_foothold(mark->sign)) {
            draw_sign(ui, mark->sign, 0, mark->at, topo->sign_scale);
            continue;
        }
        rp_ui_line(ui, mark->hold, mark->at, 3, rp_ink_faded(WHITE, 0.7f));
        rp_ui_line(ui, mark->hold, mark->at, 1.2f, RP_INK_DARK);
    }
    for (const crag_topo_mark *mark = topo->marks; mark < end; mark++) {
        if (mark->number) {
            rp_ui_disc(ui, mark->hold, 3.8f, WHITE);
            rp_ui_disc(ui, mark->hold, 2.6f, RP_INK_DARK);
        }
    }
    for (const crag_topo_mark *mark = topo->marks; mark < end; mark++)
        if (!crag_is_foothold(mark->sign))
            draw_sign(ui, mark->sign, mark->number, mark->at, topo->sign_scale);
}

/* The column is written from the top down. */
typedef struct column {
    rp_ui *ui;
    rp_vec2 at;
    float width;
} column;

static void write_words(column *words, const char *text, rp_text_style style)
{
    style.width = words->width;
    words->at.y += rp_ui_paragraph(words->ui, off(words->at, 0, 0.65f * style.size), text, style);
}

static void write_rule(column *words)
{
    rp_ui_box(words->ui, (rp_rect){words->at.x, words->at.y + 10, words->width, 1.5f}, 0, RULE);
    words->at.y += 20;
}

static void write_fact(column *words, const char *name, rp_label value)
{
    rp_ui_text(words->ui, off(words->at, 0, ROW / 2), name,
               (rp_text_style){.size = 17, .ink = GREY, .regular = true});
    rp_ui_text(words->ui, off(words->at, words->width, ROW / 2), value.text,
               (rp_text_style){.size = 17, .ink = RP_INK_DARK, .align = RP_ALIGN_RIGHT});
    words->at.y += ROW;
}

static void write_key(column *words, const crag_topo *topo)
{
    for (crag_topo_sign sign = 0; sign < CRAG_SIGN_COUNT; sign++) {
        const crag_topo_mark *mark = topo->marks;
        while (mark < topo->marks + topo->mark_count && mark->sign != sign)
            mark++;
        if (mark == topo->marks + topo->mark_count)
            continue;
        draw_sign(words->ui, sign, mark->number, off(words->at, 14, ROW / 2), 1);
        rp_ui_text(words->ui, off(words->at, 40, ROW / 2), MEANINGS[sign],
                   (rp_text_style){.size = 17, .ink = RP_INK_DARK, .regular = true});
        words->at.y += ROW;
    }
}

static void write_column(const rp_stage *stage, rp_ui *ui, const crag_topo *topo)
{
    const crag_level *level = stage->setup->level;
    const rp_ascent *ascent = topo->ascent;
    const rp_text_style small = {.size = 15, .ink = GREY, .regular = true};
    rp_rect area = topo->column;
    rp_ui_box(ui, area, 0, CRAG_TOPO_PAPER);
    rp_ui_box(ui, (rp_rect){area.x, area.y, area.width, 8}, 0, CRAG_TOPO_RED);
    column words = {ui, {area.x + INSET, area.y + 32}, area.width - 2 * INSET};
    const char *name = level->name[0] ? level->name : stage->setup->level_id;
    rp_text_style title = {.size = 32, .ink = RP_INK_DARK};
    if (rp_ui_text_width(ui, name, title) > 1.6f * words.width)
        title.size = 20;
    write_words(&words, name, title);
    rp_label verdict = ascent->found
                           ? rp_label_of("%s (estimate)", rp_ascent_grade(ascent->difficulty))
                           : rp_label_of("No route found");
    write_words(&words, verdict.text, (rp_text_style){.size = 24, .ink = CRAG_TOPO_RED});
    write_rule(&words);
    write_fact(&words, "Height",
               rp_label_of("%.1f m", rp_stone_bounds(topo->world->boulder->stone).high.y));
    if (ascent->found)
        write_fact(&words, "Moves",
                   rp_label_of("%d, %d by hand", ascent->step_count, topo->hand_moves));
    else if (topo->hand_moves > 0)
        write_fact(&words, "Search got to", rp_label_of("%.1f m", ascent->highest));
    write_fact(&words, "For a climber of", rp_label_of("%.2f m", topo->climber_height));
    write_rule(&words);
    write_key(&words, topo);
    if (topo->hand_moves == 0)
        write_words(&words, "The search found no way to leave the ground.", small);
    write_rule(&words);
    write_words(&words,
                ascent->found
                    ? "Found by a search, and proved by a simulated climb. Real rock will differ."
                    : "There may be a way up that the search did not try.",
                small);
}

static void draw_scene(const rp_stage *stage, void *context)
{
    const crag_topo *topo = context;
    const crag_level *level = stage->setup->level;
    rp_scene_turn_sun(stage->scene, crag_sun_turn(level, topo->ascent) -
                                        crag_sun_turn(level, topo->world->ascents[0]));
    crag_scenery_draw(stage);
    rp_stage_draw_person(stage, 0,
                         &(rp_motion){.position = crag_topo_figure(topo),
                                      .yaw = topo->ascent->yaw - 60 * RP_DEGREE});
}

static rp_camera film(const rp_stage *stage, const rp_pane *pane, void *context)
{
    crag_topo *topo = context;
    crag_topo_lay_out(topo, pane->area);
    rp_scene_stretch_ranges(stage->scene,
                            rp_distance(topo->camera.eye, topo->camera.target) / NEAR_LOOK);
    return topo->camera;
}

static void draw_page(const rp_stage *stage, const rp_pane *pane, rp_ui *ui, void *context)
{
    const crag_topo *topo = context;
    rp_vec2 soles = rp_camera_project(topo->camera, pane->area, crag_topo_figure(topo)).at;
    rp_ui_pill(ui, off(soles, 0, 20), rp_label_of("%.2f m", crag_height_of(stage->setup, 0)).text,
               (rp_text_style){.size = 14, .ink = RP_INK_DARK}, CRAG_TOPO_PAPER);
    if (topo->line_count > 0)
        draw_route(ui, topo);
    write_column(stage, ui, topo);
}

bool crag_topo_save(rp_job *job, const rp_ascent *ascent, float climber_height, rp_error *error)
{
    crag_topo topo = {job->match->world, ascent, climber_height, .arena = job->arena};
    return rp_job_save_picture(job, &(rp_still){draw_scene, film, draw_page, &topo}, error);
}

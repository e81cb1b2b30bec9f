/* Pictures of the dog, for the manual and for judging it by eye. See docs/dog.md. */
#include "games/pet/sim/breeds.h"
#include "games/pet/view/dog/dog.h"
#include "platform/window.h"
#include "render/picture.h"
#include "render/renderer.h"
#include "rumpus/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 260, HEIGHT = 240, COLUMNS = 6 };

typedef struct sheet {
    rp_renderer *renderer;
    rp_scene *scene;
    pet_dog *dog;
    int breed;
    dog_motion motion;
    rp_picture picture;
    int count;
} sheet;

static void play(sheet *page, float seconds)
{
    int frames = (int)ceilf(seconds * 60);
    for (int i = 0; i < frames; i++) {
        dog_motion *motion = &page->motion;
        motion->position = rp_add_scaled(motion->position, motion->velocity, seconds / frames);
        rp_scene_begin_frame(page->scene, 0);
        dog_draw(page->dog, motion, seconds / frames, NULL);
    }
}

/* Somewhere new, so that it starts afresh. It faces the sun. */
static void begin(sheet *page, dog_action action, float speed)
{
    page->motion = (dog_motion){.position.x = page->motion.position.x > 0 ? -2 : 2,
                                .velocity.z = speed,
                                .yaw = RP_PI,
                                .action = action,
                                .happiness = 0.8f,
                                .excitement = 0.3f};
    play(page, 0.01f);
}

/* `round` is radians from straight ahead of it. */
static void shoot(sheet *page, rp_vec3 target, float round, float distance)
{
    rp_vec3 eye = rp_add_scaled(target, rp_v3(sinf(round), 0.25f, cosf(round)), distance);
    rp_viewport view = {0, 0, 2 * WIDTH, 2 * HEIGHT, {eye, target, .field_of_view = 0.4f}};
    rp_renderer_draw(page->renderer, page->scene, view.width, view.height, &view, 1);
    rp_picture shot = rp_picture_capture(view.width, view.height);
    rp_picture_paste(&page->picture, &shot, page->count % COLUMNS * WIDTH,
                     page->count / COLUMNS * HEIGHT, WIDTH, HEIGHT);
    rp_picture_free(&shot);
    page->count++;
}

static void shoot_whole(sheet *page, float round, float margin)
{
    float height = pet_breeds[page->breed].height;
    shoot(page, rp_add(page->motion.position, rp_v3(0, 0.48f * height, 0.1f * height)), round,
          margin * (0.8f + 2.3f * height));
}

static void show_breeds(sheet *page, int coat)
{
    for (page->breed = 0; page->breed < PET_BREED_COUNT; page->breed++) {
        dog_set_breed(page->dog, page->breed, coat);
        begin(page, DOG_STAND, 0);
        page->motion.has_gaze = true;
        page->motion.gaze = rp_add(page->motion.position, rp_v3(3, 1, 4));
        play(page, 0.5f);
        shoot_whole(page, 1, 1.08f);
    }
}

static void show_faces(sheet *page, int breed)
{
    for (int i = 0; i < 6; i++) {
        page->breed = (breed + i) % PET_BREED_COUNT;
        dog_set_breed(page->dog, page->breed, 0);
        for (int view = 0; view < 3; view++) {
            begin(page, DOG_SIT, 0);
            page->motion.happiness = view == 1 ? 0.8f : 0.45f;
            play(page, 0.9f);
            float height = pet_breeds[page->breed].height;
            rp_vec3 head =
                rp_add(dog_find_landmarks(page->dog).crown, rp_v3(0, -0.18f * height, 0.04f));
            shoot(page, head, view * view * 0.2f + view * 0.38f, 0.35f + 1.2f * height);
        }
    }
}

static void show_actions(sheet *page, int breed)
{
    dog_set_breed(page->dog, page->breed = breed, 0);
    for (dog_action action = 0; action <= DOG_ACTION_COUNT; action++) {
        begin(page, DOG_STAND, 0);
        page->motion.action = action % DOG_ACTION_COUNT;
        page->motion.illness = action == DOG_ACTION_COUNT;
        play(page, 2.13f);
        shoot_whole(page, 0.9f, 1.2f);
    }
}

static void show_gaits(sheet *page, int breed)
{
    const float speeds[] = {0.6f * pet_breeds[breed].walk_speed,
                            0.38f * pet_breeds[breed].run_speed, pet_breeds[breed].run_speed};
    dog_set_breed(page->dog, page->breed = breed, 0);
    for (int gait = 0; gait < RP_COUNT(speeds); gait++) {
        begin(page, DOG_STAND, speeds[gait]);
        play(page, 2);
        for (int i = 0; i < COLUMNS; i++) {
            play(page, 0.095f - 0.02f * gait);
            shoot_whole(page, RP_PI / 2, 1.3f);
        }
    }
}

static bool fill(sheet *page, const char *kind, const char *subject)
{
    int breed = pet_find_breed(subject);
    if (strcmp(kind, "breeds") == 0 && strlen(subject) == 1 && strchr("123", subject[0]))
        show_breeds(page, subject[0] - '1');
    else if (strcmp(kind, "faces") == 0 && breed >= 0)
        show_faces(page, breed);
    else if (strcmp(kind, "actions") == 0 && breed >= 0)
        show_actions(page, breed);
    else if (strcmp(kind, "gaits") == 0 && breed >= 0)
        show_gaits(page, breed);
    return page->count > 0;
}

static void lay_lawn(rp_scene *scene)
{
    rp_mesh lawn = {0};
    rp_mesh_box(&lawn, (rp_pose){.position.y = -1}, rp_v3(40, 1, 40), rp_hex(0x7c9c62));
    rp_scene_place(scene,
                   rp_scene_upload(scene, &(rp_drawable_desc){.mesh = &lawn, .shadowless = true}),
                   &(rp_instance){0});
    rp_mesh_free(&lawn);
}

int main(int count, char **words)
{
    const char *usage = "usage: dog_sheet (breeds 1|2|3 | faces BREED | actions BREED | gaits "
                        "BREED) low|high OUT.png";
    if (count != 5) {
        fprintf(stderr, "%s\n", usage);
        return 2;
    }
    rp_error error;
    rp_mood mood;
    rp_quality quality = strcmp(words[3], "low") == 0 ? RP_QUALITY_LOW : RP_QUALITY_HIGH;
    rp_window *window = rp_window_create(
        &(rp_window_desc){.title = "", .width = 2 * WIDTH, .height = 2 * HEIGHT, .offscreen = true},
        &error);
    sheet page = {.renderer = window ? rp_renderer_create(quality, &error) : NULL};
    bool is_done = page.renderer && rp_mood_find("clear_day", &mood, &error);
    if (is_done) {
        page.scene = rp_scene_create(page.renderer, &mood);
        page.dog = dog_create(page.scene, 0, 0);
        page.picture = rp_picture_blank(COLUMNS * WIDTH, 3 * HEIGHT);
        lay_lawn(page.scene);
        snprintf(error.message, sizeof error.message, "%s", usage);
        is_done =
            fill(&page, words[1], words[2]) && rp_picture_save_png(&page.picture, words[4], &error);
    }
    if (!is_done)
        fprintf(stderr, "%s\n", error.message);
    rp_picture_free(&page.picture);
    dog_destroy(page.dog);
    rp_scene_destroy(page.scene);
    rp_renderer_destroy(page.renderer);
    rp_window_destroy(window);
    return is_done ? 0 : 1;
}

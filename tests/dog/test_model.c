#include "games/pet/view/dog/model.h"
#include "games/pet/view/dog/voice.h"
#include "rumpus/memory.h"
#include "support/test.h"

#include <stdlib.h>

TEST(ids_find_their_breeds_and_coats)
{
    for (int i = 0; i < PET_BREED_COUNT; i++) {
        const pet_breed *breed = &pet_breeds[i];
        assert_int_equal(pet_find_breed(breed->id), i);
        assert_int_equal(breed->coat_count, i == PET_PUG ? 1 : 3);
        for (int coat = 0; coat < breed->coat_count; coat++) {
            assert_int_equal(pet_find_coat(breed, breed->coats[coat].id), coat);
            assert_int_not_equal(dog_looks[i].coats[coat].base, 0);
        }
    }
    assert_int_equal(pet_find_breed("cat"), -1);
    assert_int_equal(pet_find_coat(&pet_breeds[PET_PUG], "black"), -1);
}

TEST(every_breed_stands_on_the_ground_at_its_height_and_is_cheap_on_low)
{
    for (int breed = 0; breed < PET_BREED_COUNT; breed++) {
        dog_build build = dog_measure(breed);
        dog_model model = {.build = &build, .coat = dog_looks[breed].coats, .fineness = 1};
        dog_model_body(&model);
        dog_model_head(&model);
        float sole = 1, crown = 0;
        for (int i = 0; i < model.hide.mesh.vertex_count; i++) {
            const rp_vertex *vertex = &model.hide.mesh.vertices[i];
            const rp_skin *skin = &model.hide.skin[i];
            assert_between(rp_length(vertex->position), 0, 1.5f);
            assert_near(rp_length(vertex->normal), 1, 0.01f);
            assert_between(vertex->color.r, 0, 1);
            assert_int_equal(
                skin->weights[0] + skin->weights[1] + skin->weights[2] + skin->weights[3], 255);
            sole = rp_min(sole, vertex->position.y);
            if (skin->bones[0] == DOG_HEAD && skin->weights[0] == 255)
                crown = rp_max(crown, vertex->position.y);
        }
        assert_near(sole, 0, 0.006f);
        assert_near(crown, pet_breeds[breed].height, 0.06f);
        int triangles = (model.hide.mesh.index_count + model.face.index_count) / 3;
        assert_between(triangles, 4000, 17000);
        dog_model_free(&model);
    }
}

TEST(noises_start_and_end_softly_and_small_dogs_are_shriller)
{
    dog_voice *voice = rp_alloc(1, sizeof *voice);
    dog_voice_make(voice);
    for (dog_noise noise = 0; noise < DOG_NOISE_COUNT; noise++) {
        rp_sample sample = dog_voice_sample(voice, noise, 1);
        float peak = 0;
        for (int i = 0; i < sample.count; i++) {
            assert_true(isfinite(sample.values[i]));
            peak = rp_max(peak, fabsf(sample.values[i]));
        }
        assert_true(peak > 0.1f);
        assert_near(sample.values[0], 0, 0.01f * peak);
        assert_near(sample.values[sample.count - 1], 0, 0.01f * peak);
        assert_true(dog_voice_sample(voice, noise, 0.5f).pitch > 1.2f * sample.pitch);
    }
    free(voice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_find_their_breeds_and_coats),
        cmocka_unit_test(every_breed_stands_on_the_ground_at_its_height_and_is_cheap_on_low),
        cmocka_unit_test(noises_start_and_end_softly_and_small_dogs_are_shriller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

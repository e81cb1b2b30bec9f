/* The care values' numbers, and a dog that lives by them. */
#include "pet/visit.h"

#include "games/pet/sim/owners.h"

static const pet_care WELL = {.health = 0.5f, .happiness = 0.5f};

static pet_care after(float seconds, pet_care care, pet_circumstances now)
{
    for (int tick = 0; tick < rp_ticks_in(seconds); tick++)
        pet_care_step(&care, &now);
    return care;
}

TEST(it_is_thirsty_in_three_minutes_and_hungry_in_four)
{
    assert_near(after(180, WELL, (pet_circumstances){0}).thirst, 0.75, 0.005);
    assert_near(after(240, WELL, (pet_circumstances){0}).hunger, 0.75, 0.005);
    assert_near(after(150, WELL, (pet_circumstances){0}).bladder, 0.5, 0.005);
    pet_care care = {.hunger = 1, .thirst = 1};
    pet_care_eat(&care, 0.5f);
    pet_care_drink(&care, 0.5f);
    assert_near(care.digestion, 0.55, 1e-5);
    assert_near(care.bladder, 0.4, 1e-5);
}

TEST(losses_of_health_add_up)
{
    const struct {
        float hunger, thirst, tiredness;
        pet_circumstances now;
        float rate;
    } cases[] = {
        {0, 0, 0, {0}, 0.006f},
        {0.7f, 0, 0, {0}, 0},
        {0, 0, 0.85f, {0}, 0},
        {0.9f, 0, 0, {0}, -0.002f},
        {0.9f, 0.9f, 0, {0}, -0.005f},
        {0, 0, 0, {.poo_count = 2, .oldest_poo = 89}, 0.006f},
        {0, 0, 0, {.poo_count = 2, .oldest_poo = 90}, -0.003f},
        {0, 0, 0, {.poo_count = 7, .oldest_poo = 90}, -0.006f},
        {0, 0, 0, {.is_patted = true}, 0.008f},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        pet_care care = {cases[i].hunger, cases[i].thirst, cases[i].tiredness, .health = 0.5f};
        assert_near((after(10, care, cases[i].now).health - 0.5) / 10, cases[i].rate, 2e-5);
    }
}

TEST(happiness_eases_towards_what_its_life_is_like)
{
    const struct {
        pet_care care;
        pet_circumstances now;
        float settles_at;
    } cases[] = {
        {{.health = 1}, {0}, 0.6f},
        {{.health = 1}, {.is_playing = true}, 0.85f},
        {{.health = 1, .hunger = 0.6f, .thirst = 0.75f}, {0}, 0.4f},
        {{.health = 1, .tiredness = 0.95f}, {0}, 0.5f},
        {{.health = 1}, {.poo_count = 6}, 0.36f},
        {{.health = 1, .lonely_seconds = 60}, {.is_alone = true}, 0.35f},
        {{.health = 0.5f}, {0}, 0.4f},
    };
    for (int i = 0; i < RP_COUNT(cases); i++)
        assert_near(after(RP_TICK, cases[i].care, cases[i].now).happiness / (0.03 * RP_TICK),
                    cases[i].settles_at, 0.002);
    pet_care patted = after(1, (pet_care){.health = 1, .happiness = 0.6f, .excitement = 0.2f},
                            (pet_circumstances){.is_patted = true});
    assert_near(patted.happiness, 0.72, 0.003);
    assert_near(patted.excitement, 0.2 + 0.24 * (1 - exp(-0.25)) / 0.25, 0.003);
    assert_near(
        after(4, (pet_care){.health = 0.1f, .excitement = 1}, (pet_circumstances){0}).excitement,
        exp(-1), 0.003);
    pet_care lonely = after(100, WELL, (pet_circumstances){.is_alone = true});
    assert_near(lonely.lonely_seconds, 60, 0.01);
    assert_near(after(10, lonely, (pet_circumstances){0}).lonely_seconds, 20, 0.05);
}

TEST(the_first_mood_that_applies_counts)
{
    const pet_care cares[PET_MOOD_COUNT] = {
        {.is_dead = true},
        {.dying_seconds = 1},
        {.health = 0.29f, .thirst = 1},
        {.health = 1, .thirst = 0.76f, .hunger = 1},
        {.health = 1, .hunger = 0.76f, .tiredness = 1},
        {.health = 1, .tiredness = 0.86f, .happiness = 1},
        {.health = 1, .happiness = 0.86f, .excitement = 1},
        {.health = 1, .happiness = 0.85f, .excitement = 0.61f},
        {.health = 1, .happiness = 0.61f},
        {.health = 1, .happiness = 0.36f},
        {.health = 0.3f, .happiness = 0.35f},
    };
    for (pet_mood mood = 0; mood < PET_MOOD_COUNT; mood++)
        assert_int_equal(pet_mood_of(&cares[mood]), mood);
}

TEST(neglect_is_fatal_only_if_that_is_turned_on)
{
    pet_save save = new_dog();
    save.care = (pet_care){.hunger = 1, .thirst = 1};
    save.food = save.water = 0;
    visit v = visit_open((visit_plan){.save = &save});
    visit_wait(&v, 120);
    assert_int_equal(pet_mood_of(&v.state->dog.care), PET_ILL);
    assert_true(v.events[PET_EVENT_WHINE] > 0);
    visit_command(&v, (pet_command){PET_ADOPT, .order = rp_order_make(RP_ORDER_NONE)});
    assert_int_equal(v.events[PET_EVENT_ADOPTED], 0);
    visit_close(&v);

    v = visit_open((visit_plan){.save = &save, .is_mortal = true});
    visit_wait(&v, 59.9f);
    assert_int_equal(pet_mood_of(&v.state->dog.care), PET_DYING);
    pet_care fed = v.state->dog.care;
    fed.hunger = fed.thirst = 0;
    assert_near(after(10, fed, (pet_circumstances){.is_mortal = true}).dying_seconds, 39.9, 0.05);
    visit_wait(&v, 0.2f);
    assert_int_equal(v.state->dog.deed, PET_GONE);
    visit_command(&v, order_of(RP_ORDER_SIT));
    assert_int_equal(v.events[PET_EVENT_REFUSED], 1);
    visit_command(&v, (pet_command){PET_ADOPT, .order = rp_order_make(RP_ORDER_NONE)});
    assert_int_equal(pet_mood_of(&v.state->dog.care), PET_HAPPY);
    assert_string_not_equal(v.state->dog.name, save.name);
    visit_close(&v);
}

TEST(an_ill_dog_runs_at_three_fifths_of_its_speed)
{
    pet_save save = new_dog();
    save.care.health = 0.1f;
    visit v = visit_open((visit_plan){.save = &save});
    pet_command go = order_of(RP_ORDER_MOVE);
    go.order.point = rp_v3(-12, 0, 4);
    go.order.has_point = true;
    visit_command(&v, go);
    visit_wait(&v, 1.5f);
    assert_near(rp_length(v.dog->body.velocity), 0.6 * pet_breeds[PET_BEAGLE].run_speed, 0.05);
    visit_close(&v);
}

TEST(it_sees_to_its_own_needs_and_its_owner_to_the_bowls_and_the_lawn)
{
    const pet_garden *garden = shipped_garden();
    pet_save save = new_dog();
    save.care = (pet_care){0.8f, 0.8f, 0.8f, .health = 1, .digestion = 0.5f};
    visit v = visit_open((visit_plan){.save = &save});
    visit_until(&v, 20, v.state->dog.deed == PET_DRINKING);
    assert_between(dog_range(&v, rp_on_ground(garden->water)), 0.2, 0.5);
    visit_until(&v, 30, v.state->dog.deed == PET_EATING);
    assert_true(v.state->bowls[PET_WATER] == 0);
    visit_until(&v, 40, v.state->poo_count == 1);
    assert_between(dog_range(&v, rp_on_ground(garden->corner)), 0, 1.5);
    visit_until(&v, 40, v.state->dog.deed == PET_SLEEPING);
    assert_between(dog_range(&v, rp_on_ground(garden->bed)), 0, 0.2);
    visit_until(&v, 30, v.state->dog.care.tiredness < 0.05f);

    visit_walk_to(&v, garden->food.x - 0.5f, garden->food.y + 0.5f);
    visit_press(&v, &v.inputs[0].tend);
    assert_true(v.state->bowls[PET_FOOD] == 1 && v.state->bowls[PET_WATER] == 0);
    visit_walk_to(&v, v.state->poos[0].position.x, v.state->poos[0].position.z - 1);
    visit_press(&v, &v.inputs[0].tend);
    assert_int_equal(v.state->poo_count, 0);
    visit_close(&v);
}

TEST(a_hungry_dog_goes_straight_from_a_pat_to_its_bowl)
{
    pet_save save = new_dog();
    save.food = 1;
    save.care.hunger = 0.8f;
    visit v = visit_open((visit_plan){.save = &save});
    visit_command(&v, order_of(RP_ORDER_PET));
    visit_until(&v, 10, v.state->dog.deed == PET_JUMPING_FOR_JOY);
    visit_until(&v, 2, v.state->dog.deed == PET_OFF_TO_BOWL);
    visit_close(&v);
}

TEST(no_order_keeps_it_from_a_full_bowl_until_it_is_ill)
{
    pet_save save = new_dog();
    save.food = save.water = 1;
    visit v = visit_open((visit_plan){.save = &save});
    visit_command(&v, order_of(RP_ORDER_STAY));
    visit_until(&v, 200, v.state->dog.deed == PET_DRINKING);
    assert_between(v.state->dog.care.thirst, 0.85, 0.9);
    assert_between(v.state->dog.care.health, 0.95, 1);
    visit_close(&v);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_thirsty_in_three_minutes_and_hungry_in_four),
        cmocka_unit_test(losses_of_health_add_up),
        cmocka_unit_test(happiness_eases_towards_what_its_life_is_like),
        cmocka_unit_test(the_first_mood_that_applies_counts),
        cmocka_unit_test(neglect_is_fatal_only_if_that_is_turned_on),
        cmocka_unit_test(an_ill_dog_runs_at_three_fifths_of_its_speed),
        cmocka_unit_test(it_sees_to_its_own_needs_and_its_owner_to_the_bowls_and_the_lawn),
        cmocka_unit_test(a_hungry_dog_goes_straight_from_a_pat_to_its_bowl),
        cmocka_unit_test(no_order_keeps_it_from_a_full_bowl_until_it_is_ill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

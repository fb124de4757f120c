#include "support/scene.h"

static void a_troll_bites_first_and_then_claws_twice(void **state)
{
    (void)state;
    scene_field();
    const CreatureId troll = scene_put_monster("troll", SIDE_FIRST, 5, 5);
    const CreatureId dummy = scene_put(scene_dummy(), SIDE_SECOND, 6, 5);
    FOR_SEEDS (20) {
        assert_int_equal(scene_attack(troll, dummy), ALLOWED);
        assert_int_equal(scene_count(EVENT_ATTACKED, troll), 3);
        assert_int_equal(scene_event(EVENT_ATTACKED, troll, 0)->attacked.routine, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_troll_bites_first_and_then_claws_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

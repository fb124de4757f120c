/* A blow that does less than its dice say always comes with the reason. */
#include "rules/forecast.h"
#include "rules/hindrance.h"
#include "support/test.h"
#include "support/trial.h"

#include <string.h>

static const char *names(void)
{
    static char text[DESCRIPTION_SIZE];
    const Strike strike = trial_strike();
    Hindrances found;
    hindrances_of(&found, scene_battle(), &strike);
    text[0] = '\0';
    for (int i = 0; i < found.count; i++) {
        assert_true(found.list[i].text[0] != '\0');
        text_join(text, sizeof text, ", ", found.list[i].name);
    }
    return text;
}

TEST(each_cause_is_named_and_no_other)
{
    static const char *const ROWS[][4] = {
        {"long-bow-3", "arrow", "dracolich", "Needs magic weapons, Plain ammunition"},
        {"long-bow-3", "arrow-1", "dracolich", ""},
        {"long-bow-3", "arrow-1", "rakshasa", "Resists weak weapons, Weak ammunition"},
        {"long-bow", "arrow", "dracolich", "Needs magic weapons"},
        {"frost-brand", NULL, "dracolich", ""},
        {"long-bow-3", "arrow", "troll", ""},
    };
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        trial_stage(scene_armed(ROWS[i][0], ROWS[i][1]), scene_monster(ROWS[i][2]),
                    ROWS[i][1] == NULL ? 1 : 3);
        assert_row(ROWS[i][2], names(), ROWS[i][3]);
    }
}

TEST(armour_birth_images_and_the_attackers_own_faults_are_named)
{
    Profile armoured = scene_dummy();
    armoured.sets[0].arm = 50;
    armoured.protections = TAG_PHYSICAL;
    Profile feeble = scene_dummy();
    feeble.sets[0].small_dice.bonus = -1;
    trial_stage(feeble, armoured, 1);
    assert_string_equal(names(), "Protected by birth, Arm, Feeble blow");

    const Rulebook *book = &test_catalogue()->book;
    for (const Affect *affect = book->affects; affect < book->affects + book->affect_count;
         affect++) {
        if (affect->states & (STATE_WEAKENED | STATE_MIRRORED)) {
            const bool is_own = affect->states & STATE_WEAKENED;
            trial_stage(is_own ? dummy_with(affect->id) : scene_dummy(),
                        is_own ? scene_dummy() : dummy_with(affect->id), 1);
            assert_string_equal(names(), affect->name);
        }
    }
}

TEST(any_weapon_on_any_monster_has_a_reason_just_when_it_is_lessened)
{
    static const char *const WEAPONS[][2] = {{"long-sword"},        {"dagger-1"},
                                             {"flame-tongue"},      {"frost-brand"},
                                             {"long-bow", "arrow"}, {"long-bow-3", "arrow-3"}};
    static Histogram histogram;
    const Catalogue *catalogue = test_catalogue();
    int lessened = 0;
    for (int monster = 0; monster < catalogue->monster_count; monster++) {
        for (int i = 0; i < COUNT_OF(WEAPONS); i++) {
            const char *id = catalogue->monsters[monster].id;
            trial_stage(scene_armed(WEAPONS[i][0], WEAPONS[i][1]), scene_monster(id),
                        WEAPONS[i][1] == NULL ? 1 : 3);
            const Strike strike = trial_strike();
            const Dice dice = strike.routines[0].dice;
            forecast_blow(scene_battle(), &strike, 0, &histogram);
            const bool is_lessened =
                histogram.range.max < strike_dealt(&strike, 0, dice_max(dice), 0) ||
                histogram.range.min < strike_dealt(&strike, 0, dice_min(dice), 0);
            assert_figure(id, names()[0] != '\0', is_lessened);
            lessened += is_lessened;
        }
    }
    assert_true(lessened > COUNT_OF(WEAPONS));
}

TEST(no_monsters_fists_do_more_than_a_heros)
{
    const Catalogue *catalogue = test_catalogue();
    scene_field();
    for (int i = 0; i < catalogue->monster_count; i++) {
        const Profile profile = scene_monster(catalogue->monsters[i].id);
        const WeaponSet *last = &profile.sets[profile.set_count - 1];
        assert_true(strcmp(last->name, "Fists") != 0 ||
                    last->small_dice.sides <= catalogue->heroes.rules.fist_damage.sides);
    }
    assert_string_equal(scene_monster("thief").sets[1].name, "Improvised weapon");
}

/* What is shown beforehand must be what the dice then do. */
#include "rules/spell_forecast.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    TRIES = 3000
};

TEST(the_chance_shown_is_the_share_of_faces_that_hit)
{
    for (int ac = -4; ac <= 22; ac += 2) {
        Profile victim = dummy_with("warded-against-good");
        Profile archer = scene_armed("long-bow", "arrow-1");
        victim.sets[0].ac = (int8_t)ac;
        archer.flags.own |= FLAG_GOOD;
        give_affect(&archer, "blessed");
        trial_stage(archer, victim, 8);
        const int shown =
            forecast_attack(scene_battle(), attack_now(scene_battle(), ACTOR, VICTIM)).hit_percent;
        bool hits[D20 + 1] = {false};
        FOR_SEEDS (300) {
            scene_attack(ACTOR, VICTIM);
            const Event *shot = scene_event(EVENT_ATTACKED, ACTOR, 0);
            hits[shot->attacked.roll] = shot->attacked.result == BLOW_HIT;
        }
        int faces = 0;
        for (int roll = 1; roll <= D20; roll++) {
            /* The arrow and the blessing give 2; the range and the ward take 4. */
            assert_int_equal(hits[roll], roll == 20 || (roll > 1 && roll - 2 >= 20 - ac));
            faces += hits[roll];
        }
        assert_int_equal(shown, 5 * faces);
    }
}

typedef struct {
    Span damage;
    double total;
    int felled;
} Results;

static void note_result(Results *results, int hp)
{
    const int lost = hp - scene_creature(VICTIM)->hp;
    span_add(&results->damage, lost);
    results->total += lost;
    results->felled += !creature_stands(scene_creature(VICTIM));
}

static void assert_mean(const Results *results, double shown)
{
    const double margin = 0.04 * (results->damage.most - results->damage.least) + 1e-6;
    assert_between(results->total / TRIES, shown - margin, shown + margin);
}

static void weaken_victim(int hp, int16_t images)
{
    scene_set_hp(VICTIM, hp);
    if (images > 0) {
        scene_afflict(VICTIM, "mirror-images");
        scene_apply((Event){EVENT_CHARGES, VICTIM,
                            .charges = {(int16_t)scene_affect("mirror-images"), images}});
    }
}

TEST(attack_forecasts_match_simulation)
{
    const struct {
        const char *attacker, *target;
        int gap, hp;
        int16_t images;
    } rows[] = {{"troll", "knight", 1, 12, 0},
                {"black-dragon", "shambling-mound", 1, 8, 0},
                {"centaur", "thri-kreen", 9, 4, 0},
                {"margoyle", "mogion", 1, 4, 0},
                {"troll", "mage", 1, 8, 3},
                {"zhentrim-fghtr", "rakshasa", 1, 5, 0},
                {"manticore", "lg-vegepygmy", 3, 3, 0}};
    for (int i = 0; i < 2 * COUNT_OF(rows); i++) {
        const bool is_frail = i % 2 == 1;
        const int hp = is_frail ? rows[i / 2].hp : DUMMY_HP;
        trial_stage(scene_monster(rows[i / 2].attacker), scene_monster(rows[i / 2].target),
                    rows[i / 2].gap);
        weaken_victim(hp, rows[i / 2].images);
        const AttackForecast shown =
            forecast_attack(scene_battle(), attack_now(scene_battle(), ACTOR, VICTIM));
        Results results = {0};
        FOR_SEEDS (TRIES) {
            weaken_victim(hp, rows[i / 2].images);
            scene_attack(ACTOR, VICTIM);
            note_result(&results, hp);
        }
        assert_rate(results.felled, TRIES, 100 * shown.fell_chance);
        assert_true(results.damage.most <= shown.most);
        if (!is_frail) {
            assert_mean(&results, shown.mean);
        }
    }
}

TEST(spell_forecasts_match_simulation)
{
    const struct {
        const char *spell, *target;
        int gap, hp;
        int16_t images;
    } rows[] = {{"fireball", "efreeti", 5, 15, 0},
                {"fireball", "salamander", 5, 1, 0},
                {"cone-of-cold", "shambling-mound", 2, 8, 0},
                {"magic-missile", "dk-elf-fighter", 5, 14, 0},
                {"magic-missile", "mage", 5, 12, 2},
                {"shocking-grasp", "knight", 1, 10, 0},
                {"flame-strike", "zhentrim-cleric", 5, 10, 0},
                {"slay-living", "ogre", 2, 10, 0},
                {"cloudkill", "ogre", 2, 10, 0}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(dummy_casting(rows[i].spell), scene_monster(rows[i].target), rows[i].gap);
        weaken_victim(rows[i].hp, rows[i].images);
        Casting casting = casting_of(scene_battle(), ACTOR, 0);
        casting_aim_at(scene_battle(), &casting, VICTIM);
        Area area;
        area_of(scene_battle(), &casting, &area);
        VictimForecast victims[CREATURES_MAX];
        assert_int_equal(forecast_spell(scene_battle(), &casting, &area, victims), 1);
        const VictimForecast shown = victims[0];
        Results results = {0};
        FOR_SEEDS (TRIES) {
            weaken_victim(rows[i].hp, rows[i].images);
            scene_cast(ACTOR, rows[i].spell, VICTIM);
            const int damage = scene_count(EVENT_HURT, VICTIM) == 0
                                   ? 0
                                   : scene_event(EVENT_HURT, VICTIM, 0)->hurt.amount;
            assert_true(damage <= shown.damage.max && (damage == 0 || damage >= shown.damage.min));
            note_result(&results, scene_creature(VICTIM)->hp + damage);
        }
        assert_rate(results.felled, TRIES, 100 * shown.fell_chance);
        assert_mean(&results, shown.damage.mean);
    }
}

TEST(a_blow_is_enumerated_exactly)
{
    trial_stage(scene_armed("dragon-slayer", NULL), scene_monster("black-dragon"), 1);
    const Strike strike = trial_strike();
    Histogram histogram;
    forecast_blow(scene_battle(), &strike, 0, &histogram);
    for (int damage = 0; damage < 50; damage++) {
        const double chance = damage >= 7 && damage <= 40 && damage % 3 == 1 ? 1.0 / 12 : 0;
        assert_between(histogram.chances[damage], chance - 1e-9, chance + 1e-9);
    }
    assert_between(histogram.range.mean, 23.499, 23.501);
}

TEST(a_blow_at_the_helpless_is_shown_as_certain)
{
    trial_stage(scene_dummy(), scene_monster("dracolich"), 1);
    scene_afflict(VICTIM, "held");
    const AttackForecast forecast =
        forecast_attack(scene_battle(), attack_now(scene_battle(), ACTOR, VICTIM));
    assert_int_equal(forecast.hit_percent, 100);
    assert_between(forecast.fell_chance, 1, 1);
    assert_int_equal(forecast.most, 66);
    scene_attack(ACTOR, VICTIM);
    assert_false(creature_stands(scene_creature(VICTIM)));
}

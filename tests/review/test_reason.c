#include "ai/master/shortlist.h"
#include "review/reason.h"
#include "rules/forecast.h"
#include "support/recording.h"
#include "support/scene.h"
#include "support/test.h"

static Reason reason_for(Command deed)
{
    Course course = course_new(scene_battle());
    course_add(&course, scene_battle(), &deed);
    return reason_for_course(scene_battle(), &course);
}

static const Command STRIKE = {.kind = COMMAND_ATTACK, .index = 1};

static void stage_duel(int gap)
{
    scene_field();
    scene_put(scene_dummy(), SIDE_FIRST, 2, 5);
    scene_put_monster("bugbear", SIDE_SECOND, 2 + gap, 5);
    scene_start(1);
    scene_turn(0);
}

TEST(a_blow_tells_how_often_it_fells_and_whether_that_is_in_time)
{
    stage_duel(1);
    assert_contains(reason_for(STRIKE).text, "Hits three times in ten");
    scene_set_hp(1, 1);
    const double chance =
        forecast_attack(scene_battle(), attack_now(scene_battle(), 0, 1)).fell_chance;
    assert_between(chance, 0.25, 0.349);
    assert_string_equal(reason_for(STRIKE).text,
                        "Fells Bugbear three times in ten, before it acts.");
    scene_initiative(1, 0);
    assert_string_equal(reason_for(STRIKE).text, "Fells Bugbear three times in ten.");
}

TEST(a_guard_says_who_can_get_there)
{
    stage_duel(35);
    assert_contains(reason_for((Command){.kind = COMMAND_GUARD}).text, "No foe can attack this");
    stage_duel(3);
    assert_contains(reason_for((Command){.kind = COMMAND_GUARD}).text, "1 foe can attack this");
    assert_contains(reason_for((Command){.kind = COMMAND_GUARD}).text, "walks into your guard");
    stage_duel(1);
    assert_null(strstr(reason_for((Command){.kind = COMMAND_GUARD}).text, "your guard"));
}

TEST(a_corridor_is_told_by_its_open_sides)
{
    scene_rows("######## ........ ########");
    scene_put(scene_dummy(), SIDE_FIRST, 0, 1);
    scene_put_monster("bugbear", SIDE_SECOND, 3, 1);
    scene_put(scene_armed("long-bow", "arrow"), SIDE_SECOND, 6, 1);
    scene_start(1);
    scene_turn(0);
    assert_contains(reason_for((Command){.kind = COMMAND_GUARD}).text, "only 1 side of this");
}

TEST(an_area_counts_foes_and_friends)
{
    for (int friends = 0; friends < 2; friends++) {
        scene_field();
        Profile caster = scene_dummy();
        give_spell(&caster, "fireball", 6);
        scene_put(caster, SIDE_FIRST, 2, 5);
        scene_put(scene_dummy(), SIDE_FIRST, friends > 0 ? 11 : 2, 6);
        for (int y = 4; y < 7; y++) {
            scene_put(scene_dummy(), SIDE_SECOND, 12, y);
        }
        scene_start(1);
        scene_turn(0);
        const Command begin = {.kind = COMMAND_BEGIN_SPELL};
        assert_int_equal(scene_submit(begin), ALLOWED);
        while (scene_battle()->active != 0) {
            scene_submit((Command){.kind = COMMAND_END_TURN});
        }
        assert_contains(reason_for((Command){COMMAND_CAST, .aim.at = {12, 5}}).text,
                        friends > 0 ? "Catches 3 foes and 1 friend"
                                    : "Catches 3 foes and no friend");
    }
}

TEST(every_course_on_a_shortlist_has_a_whole_sentence)
{
    static const char *const FOES[] = {"2 troll, 2 cynthia", "3 bugbear, beholder"};
    static Shortlist shortlist;
    for (int i = 0; i < COUNT_OF(FOES); i++) {
        Recorder *recorder = test_recorder("party", FOES[i], (uint64_t)i);
        const Battle *battle = &recorder_referee(recorder)->battle;
        for (test_play(recorder, 2); !battle_is_over(battle) && battle->round < 5;) {
            shortlist_draw_up(&shortlist, battle);
            for (int j = 0; j < shortlist.count; j++) {
                const Reason reason = reason_for_course(battle, &shortlist.list[j].course);
                assert_false(reason.text[0] >= 'a' && reason.text[0] <= 'z');
                assert_between(strlen(reason.text), 12, 200);
                assert_int_equal(reason.text[strlen(reason.text) - 1], '.');
            }
            const Command command = ai_decide(AI_TACTICAL, recorder_referee(recorder));
            recorder_submit(recorder, &command);
        }
        recorder_free(recorder);
    }
}

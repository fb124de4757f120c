#include "battle/narration.h"
#include "support/recording.h"
#include "support/test.h"

enum {
    OGRE,
    TROLL_1,
    TROLL_2,
};

/* The line for an event at the opening of a battle of an ogre against two trolls and a cleric. */
static Narration line_for(Event event, NarrationForm form, const char *affect)
{
    Recorder *recorder = test_recorder("ogre", "2 troll, 3:19", 1);
    const Battle *battle = &recorder_referee(recorder)->battle;
    const Rulebook *book = &battle->setup->book;
    if (affect != NULL) {
        event.condition_began.affect =
            (int16_t)(rulebook_affect(book, affect, NULL) - book->affects);
    }
    Narration line;
    const bool is_told = narrate_event(battle, &event, form, &line);
    assert_int_equal(is_told, line.text[0] != '\0');
    recorder_free(recorder);
    return line;
}

#define assert_told(event, form, words) assert_string_equal(line_for(event, form, NULL).text, words)

TEST(an_attack_shows_its_sum)
{
    Event event = {EVENT_ATTACKED, OGRE,
                   .attacked = {TROLL_2, .roll = 12, .range_bonus = -2, .bonus = 1, .thac0 = 15,
                                .ac = 4, .angle = ANGLE_REAR, .result = BLOW_HIT}};
    assert_told(event, NARRATE_FULL,
                "Ogre hits Troll 2 from behind: rolls 12 + 1 - 2 for range = 11, needs 11 "
                "(THAC0 15 against AC 4).");
    assert_told(event, NARRATE_BRIEF, "Ogre hits Troll 2 from behind: 12+1-2 = 11, needs 11.");
    event = (Event){EVENT_ATTACKED, OGRE,
                    .attacked = {TROLL_1, .roll = 20, .thac0 = 15, .ac = -8, .result = BLOW_HIT}};
    assert_told(event, NARRATE_BRIEF, "Ogre hits Troll 1: a natural 20, needs 23.");
}

TEST(damage_shows_its_dice_and_what_defences_took_off)
{
    const Event event = {EVENT_HURT, TROLL_1,
                         .hurt = {OGRE, {3, 6, 2}, 11, 22, 10, 26, TAG_PHYSICAL | TAG_FIRE, true}};
    assert_told(
        event, NARRATE_FULL,
        "Troll 1 takes 10 fire damage: large dice 3d6+2 rolls 11, raised to 22, less 12 for "
        "its defences; now 26 of 36 hp.");
}

TEST(saves_and_initiative_show_their_sums)
{
    const Event save = {EVENT_SAVE_ROLLED, OGRE, .save_rolled = {SAVE_BREATH, 14, -2, 16, false}};
    assert_told(save, NARRATE_FULL,
                "Ogre fails to save against breath: rolls 14 - 2 = 12, needs 16.");
    const Event initiative = {EVENT_INITIATIVE, OGRE,
                              .initiative = {.roll = 4, .bonus = 2, .initiative = 6}};
    assert_told(initiative, NARRATE_FULL, "Ogre rolls 4 + 2 = 6 for initiative.");
    assert_told(initiative, NARRATE_BRIEF, "");
}

TEST(affects_go_by_their_plain_names)
{
    const Event event = {EVENT_CONDITION_BEGAN, OGRE, .condition_began.ends = 4};
    assert_string_equal(line_for(event, NARRATE_FULL, "held").text,
                        "Ogre is held, to the end of round 4.");
    assert_string_equal(line_for(event, NARRATE_BRIEF, "affect_65").text,
                        "Ogre gains: Regenerates.");
}

TEST(names_have_their_sides_roles)
{
    const Event event = {EVENT_BANDAGED, TROLL_1, .bandaged.target = OGRE};
    const Narration line = line_for(event, NARRATE_BRIEF, NULL);
    assert_int_equal(line.part_count, 4);
    assert_int_equal(line.parts[0].role, PART_SECOND_SIDE);
    assert_int_equal(line.parts[0].length, strlen("Troll 1"));
    assert_int_equal(line.parts[2].role, PART_FIRST_SIDE);
}

static void assert_parts_cover_text(const Narration *line)
{
    int end = 0;
    for (int i = 0; i < line->part_count; i++) {
        assert_int_equal(line->parts[i].start, end);
        end += line->parts[i].length;
    }
    assert_int_equal(end, strlen(line->text));
    assert_null(strstr(line->text, "  "));
    assert_null(strstr(line->text, "affect_"));
}

TEST(every_roll_and_fall_of_a_real_battle_has_a_line)
{
    static Battle battle;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Recorder *recorder = test_recorder("party", "beholder, wyvern, 5:50, 5:51, troll", seed);
        test_play(recorder, TO_THE_END);
        const Replay *replay = recorder_replay(recorder);
        replay_seek(replay, 0, &battle);
        for (const Event *event = replay->events; event < replay->events + replay->event_count;
             event++) {
            const bool matters = event->kind == EVENT_ATTACKED || event->kind == EVENT_HURT ||
                                 event->kind == EVENT_SAVE_ROLLED ||
                                 event->kind == EVENT_BATTLE_ENDED;
            for (NarrationForm form = NARRATE_BRIEF; form <= NARRATE_FULL; form++) {
                Narration line;
                assert_true(narrate_event(&battle, event, form, &line) || !matters);
                assert_parts_cover_text(&line);
            }
            battle_apply(&battle, event);
        }
        recorder_free(recorder);
    }
}

TEST(turns_of_fortune_are_told_in_plain_words)
{
    const struct {
        Event event;
        const char *words;
    } rows[] = {
        {{EVENT_SURPRISED, NONE, .surprised = {SIDE_FIRST}}, "Ogre is taken by surprise."},
        {{EVENT_INITIATIVE, OGRE, .initiative = {.roll = 4, .bonus = -6}},
         "for initiative. Ogre loses the turn to surprise."},
        {{EVENT_INITIATIVE, OGRE, .initiative = {.roll = 1, .bonus = -2, .initiative = 1}},
         "for initiative, raised to 1."},
        {{.kind = EVENT_DELAYED, .who = OGRE}, "Ogre waits for the others."},
        {{.kind = EVENT_TELEPORTED, .who = OGRE}, "Ogre vanishes and appears elsewhere."},
        {{EVENT_MORALE, TROLL_1, .morale = {true}}, "Troll 1 loses heart."},
        {{EVENT_HURT, OGRE, .hurt = {TROLL_1, {1, 6, 0}, 4, 4, 8, 13, TAG_FIRE, false}},
         "4 more as it is vulnerable"},
        {{EVENT_BATTLE_ENDED, NONE, .battle_ended = {ENDING_STALEMATE, NONE}},
         "A draw: neither side can finish the other"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_contains(line_for(rows[i].event, NARRATE_FULL, NULL).text, rows[i].words);
    }
}

/* Each way to lose a turn or a spell, as the field, the log and the turn strip tell it. */
#include "battle/narration.h"
#include "battle/setback.h"
#include "support/scene.h"
#include "support/test.h"
#include "view/director.h"

#include <string.h>

enum {
    SUBJECT,
    FOE,
    SEEDS = 40,
    TOLD_SIZE = 4096,
};

/* What was said of the subject's setbacks, as each happened. */
static struct {
    char field[TOLD_SIZE];
    char log[TOLD_SIZE];
    char strip[TOLD_SIZE];
} told;

static const char *strip_now(const Battle *battle)
{
    static char text[TOLD_SIZE];
    const Setback setback = setback_of_creature(battle, SUBJECT);
    text[0] = '\0';
    if (setback.kind != SETBACK_NONE) {
        const SetbackWords words = setback_words(battle, SUBJECT, setback);
        text_format(text, sizeof text, "%s%s", words.loss, words.cause);
    }
    return text;
}

static const char *said_on_field(const Battle *before, const Event *event)
{
    static Animation animation;
    memset(&animation, 0, sizeof animation);
    Camera camera;
    camera_open(&camera, &before->setup->map, (Box){0, 0, LAYOUT_WIDTH, LAYOUT_HEIGHT});
    director_stage(&(Cue){.animation = &animation,
                          .camera = &camera,
                          .before = before,
                          .event = event,
                          .end = event + 1});
    assert_true(animation.floater_count > 0);
    return animation.floaters[animation.floater_count - 1].text;
}

static void listen(void *context, const Battle *before, const Event *event)
{
    (void)context;
    static Battle after;
    const Setback setback = setback_of_event(before, event);
    if (event->who != SUBJECT || setback.kind == SETBACK_NONE) {
        return;
    }
    Narration line;
    assert_true(narrate_event(before, event, NARRATE_BRIEF, &line));
    battle_copy(&after, before);
    battle_apply(&after, event);
    text_join(told.field, TOLD_SIZE, "|", said_on_field(before, event));
    text_join(told.log, TOLD_SIZE, "|", line.text);
    text_join(told.strip, TOLD_SIZE, "|", strip_now(&after));
}

static void start(int seed)
{
    scene_start((uint64_t)seed);
    scene_referee()->listener = (Listener){listen, NULL};
    told.field[0] = told.log[0] = told.strip[0] = '\0';
}

static void stage(Profile subject, Profile foe, int gap)
{
    text_copy(subject.name, sizeof subject.name, "Ann");
    text_copy(foe.name, sizeof foe.name, "Bob");
    scene_field();
    scene_put(subject, SIDE_FIRST, 0, 5);
    scene_put(foe, SIDE_SECOND, gap, 5);
    scene_put(scene_dummy(), SIDE_FIRST, 0, 20);
}

static Profile caster_of(const char *spell)
{
    Profile caster = scene_dummy();
    give_spell(&caster, spell, 7);
    return caster;
}

static void begin_curse(void)
{
    scene_initiative(FOE, SCENE_INITIATIVE - 1);
    assert_int_equal(scene_do(SUBJECT, COMMAND_BEGIN_SPELL, scene_ability(SUBJECT, "curse")),
                     ALLOWED);
}

#define assert_told(on_field, in_log, in_strip)                                                    \
    do {                                                                                           \
        assert_contains(told.field, on_field);                                                     \
        assert_contains(told.log, in_log);                                                         \
        assert_contains(told.strip, in_strip);                                                     \
    } while (0)

/* Plays on fresh dice until the field has said that. */
#define UNTIL_SAID(words)                                                                          \
    told.field[0] = '\0';                                                                          \
    for (int seed = 0; seed < SEEDS && !strstr(told.field, words) && (start(seed), true); seed++)

TEST(surprise)
{
    stage(scene_dummy(), scene_dummy(), 9);
    scene_setup()->terms.surprise = SURPRISE_FIRST;
    scene_open(1);
    assert_string_equal(strip_now(scene_battle()), "loses the turn to surprise");
    Narration line;
    assert_true(narrate_event(scene_battle(), scene_event(EVENT_INITIATIVE, SUBJECT, 0),
                              NARRATE_BRIEF, &line));
    assert_string_equal(line.text, "Ann loses the turn to surprise.");
    scene_pass_rounds(1);
    assert_string_equal(strip_now(scene_battle()), "");
}

TEST(a_monsters_reactions)
{
    stage(scene_monster("ogre"), scene_dummy(), 1);
    start(0);
    scene_move(FOE, "6");
    assert_told("Turn spent: free attack", "Ann has spent its turn on a free attack.",
                "on a free attack");

    stage(scene_monster("ogre"), scene_dummy(), 2);
    start(0);
    scene_apply((Event){EVENT_TURN_ENDED, SUBJECT, .turn_ended = {TURN_GUARDING}});
    scene_initiative(SUBJECT, 1);
    scene_move(FOE, "4");
    assert_told("Turn spent: guard's blow", "Ann has spent its turn on a blow from guard.",
                "on a blow from guard");
}

TEST(every_condition_that_takes_turns_is_named_before_and_after)
{
    const Rulebook *book = &test_catalogue()->book;
    int count = 0;
    for (const Affect *affect = book->affects; affect < book->affects + book->affect_count;
         affect++) {
        if ((affect->states & (STATE_HELPLESS | STATE_IDLE)) == 0) {
            continue;
        }
        Profile bearer = scene_dummy();
        give_affect(&bearer, affect->id);
        stage(scene_dummy(), scene_dummy(), 9);
        scene_put(bearer, SIDE_SECOND, 20, 20);
        start(0);
        scene_afflict(SUBJECT, affect->id);
        char words[TOLD_SIZE];
        text_format(words, sizeof words, "will lose its next turn (%s)", affect->name);
        assert_string_equal(strip_now(scene_battle()), words);
        scene_do(FOE, COMMAND_END_TURN, 0);
        text_format(words, sizeof words, "Ann loses the turn (%s).", affect->name);
        assert_told(affect->name, words, affect->name);
        count++;
    }
    assert_true(count >= 9);
}

TEST(a_condition_that_ends_with_the_round_threatens_no_later_turn)
{
    stage(scene_dummy(), caster_of("hold-person"), 3);
    start(0);
    scene_apply((Event){EVENT_TURN_ENDED, SUBJECT, .turn_ended = {TURN_DONE}});
    const int16_t held = (int16_t)scene_affect("held");
    scene_apply(
        (Event){EVENT_CONDITION_BEGAN, SUBJECT, .condition_began = {held, FOE, 1, .ends = 1}});
    assert_string_equal(strip_now(scene_battle()), "");
    scene_apply(
        (Event){EVENT_CONDITION_BEGAN, SUBJECT, .condition_began = {held, FOE, 1, .ends = 2}});
    assert_string_equal(strip_now(scene_battle()), "will lose its next turn (Held)");
}

TEST(snakes_are_named_down_to_the_last)
{
    stage(scene_monster("hippogriff"), caster_of("sticks-to-snakes"), 4);
    start(0);
    scene_cast(FOE, "sticks-to-snakes", SUBJECT);
    scene_pass_rounds(5);
    assert_string_equal(told.field, "Turn lost: Beset by snakes|Turn lost: Beset by snakes|"
                                    "Turn lost: Beset by snakes");
    assert_told("snakes", "Ann loses the turn (Beset by snakes).",
                "loses the turn (Beset by snakes)");
}

TEST(a_hug_and_engulfing_take_the_captors_turn)
{
    const char *const rows[][3] = {
        {"owl-bear", "Turn spent: Hugging", "Ann has spent its turn (Hugging)."},
        {"shambling-mound", "Turn spent: Engulfing", "Ann has spent its turn (Engulfing)."}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Profile captor = scene_monster(rows[i][0]);
        stage(captor, scene_dummy(), footprint_width(captor.figure.footprint));
        UNTIL_SAID(rows[i][1])
        {
            scene_attack(SUBJECT, FOE);
            scene_pass_rounds(2);
        }
        assert_told(rows[i][1], rows[i][2], strchr(rows[i][1], ':') + 2);
    }
}

TEST(being_cut_off)
{
    Profile slow = scene_dummy();
    slow.move = 3;
    stage(slow, scene_dummy(), 4);
    start(0);
    scene_do(SUBJECT, COMMAND_ESCAPE, 0);
    assert_told("cut off", "Ann tries to escape, but is cut off.", "is cut off");
}

TEST(a_wound_breaks_a_spell_or_bars_one)
{
    stage(caster_of("curse"), scene_dummy(), 1);
    UNTIL_SAID("wounded")
    {
        begin_curse();
        scene_attack(FOE, SUBJECT);
    }
    assert_told("Spell lost: wounded", "Ann loses Curse to a wound from Bob.",
                "loses Curse to a wound from Bob");
    assert_null(strstr(told.field, "cannot cast"));

    UNTIL_SAID("Hurt")
    {
        scene_attack(FOE, SUBJECT);
    }
    assert_told("Hurt: cannot cast", ". Ann cannot cast this round, after a wound from Bob.",
                "cannot cast this round, after a wound from Bob");
}

TEST(a_wound_bars_nobody_who_has_no_spell_or_no_turn_left)
{
    for (int has_spell = 0; has_spell < 2; has_spell++) {
        stage(has_spell ? caster_of("curse") : scene_dummy(), caster_of("magic-missile"), 3);
        start(0);
        scene_initiative(SUBJECT, !has_spell);
        scene_cast(FOE, "magic-missile", SUBJECT);
        assert_true(scene_lost(SUBJECT) > 0);
        assert_string_equal(told.field, "");
    }
}

TEST(a_condition_breaks_a_spell)
{
    const char *const rows[][2] = {{"sleep", "Asleep"},
                                   {"charm-person", "Charmed"},
                                   {"sticks-to-snakes", "Beset by snakes"},
                                   {"silence", "Silenced"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        stage(caster_of("curse"), caster_of(rows[i][0]), 3);
        UNTIL_SAID("Spell lost")
        {
            begin_curse();
            scene_cast(FOE, rows[i][0], SUBJECT);
            scene_pass_rounds(1);
        }
        char words[TOLD_SIZE];
        text_format(words, sizeof words, "Ann cannot finish Curse (%s).", rows[i][1]);
        assert_told(rows[i][1], words, rows[i][1]);
    }
}

TEST(a_spell_given_up)
{
    stage(caster_of("curse"), scene_dummy(), 4);
    start(0);
    begin_curse();
    scene_do(SUBJECT, COMMAND_END_TURN, 0);
    assert_told("Spell given up", "Ann gives up Curse.", "gives up Curse");
}

TEST(a_failure_names_its_causes)
{
    const struct {
        AbilityKind pool;
        int8_t own;
        bool is_in_debt;
        const char *cause;
    } rows[] = {
        {ABILITY_MANA, 50, false, "armour"},         {ABILITY_MANA, 0, true, "mana debt"},
        {ABILITY_MANA, 30, true, "armour and debt"}, {ABILITY_GRACE, 50, false, "low Wis"},
        {ABILITY_GRACE, 0, true, "grace debt"},      {ABILITY_GRACE, 30, true, "low Wis and debt"}};
    const int cost = rulebook_spell(&test_catalogue()->book, "curse", NULL)->cost;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Profile caster = caster_of("curse");
        caster.abilities[0].kind = rows[i].pool;
        caster.max_mana = caster.max_grace = (int16_t)(cost - rows[i].is_in_debt);
        caster.spell_failure = (int8_t)(rows[i].pool == ABILITY_MANA ? rows[i].own : 90);
        caster.prayer_failure = (int8_t)(rows[i].pool == ABILITY_GRACE ? rows[i].own : 90);
        stage(caster, scene_dummy(), 4);
        UNTIL_SAID("Spell fails")
        {
            assert_int_equal(scene_cast(SUBJECT, "curse", FOE), ALLOWED);
        }
        char words[TOLD_SIZE];
        text_format(words, sizeof words, "fails to cast Curse (%s)", rows[i].cause);
        assert_told(rows[i].cause, words, words);
    }
}

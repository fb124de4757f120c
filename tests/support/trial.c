#include "support/trial.h"

#include "rules/ability.h"

#include <math.h>

/* Enough to meet both ends of 3d6, and of 5d4 after a save. */
enum {
    DAMAGE_SEEDS = 3000,
    DURATION_SEEDS = 16000
};

void trial_stage(Profile actor, Profile victim, int gap)
{
    scene_field();
    scene_put(actor, SIDE_FIRST, TRIAL_X, TRIAL_Y);
    scene_put(victim, SIDE_SECOND, TRIAL_X + footprint_width(actor.figure.footprint) - 1 + gap,
              TRIAL_Y);
    scene_start(0);
}

void trial_add_witnesses(void)
{
    scene_put(scene_dummy(), SIDE_FIRST, SCENE_WIDTH - 1, 0);
    scene_put(scene_dummy(), SIDE_SECOND, SCENE_WIDTH - 1, SCENE_HEIGHT - 1);
    scene_start(0);
}

Profile dummy_with(const char *affect)
{
    Profile dummy = scene_dummy();
    give_affect(&dummy, affect);
    return dummy;
}

Profile dummy_casting(const char *spell)
{
    Profile dummy = scene_dummy();
    give_spell(&dummy, spell, TRIAL_LEVEL);
    return dummy;
}

Profile dummy_carrying(const char *item)
{
    Profile dummy = scene_dummy();
    give_item(&dummy, item);
    return dummy;
}

Strike trial_strike(void)
{
    return strike_plan(scene_battle(), attack_now(scene_battle(), ACTOR, VICTIM));
}

void trial_open_turn(void)
{
    scene_turn(VICTIM);
    scene_initiative(ACTOR, SCENE_INITIATIVE - 1);
    assert_int_equal(scene_do(VICTIM, COMMAND_DELAY, 0), ALLOWED);
}

void span_add(Span *span, int value)
{
    span->least = span->count == 0 ? value : int_min(span->least, value);
    span->most = span->count == 0 ? value : int_max(span->most, value);
    span->count++;
}

void check_span(Span span, int least, int most, const char *file, int line)
{
    if (span.count == 0 || span.least != least || span.most != most) {
        print_error("%d values ran from %d to %d, not from %d to %d\n", span.count, span.least,
                    span.most, least, most);
        _fail(file, line);
    }
}

Span trial_damage(Profile actor, Profile victim, int gap)
{
    actor.sets[0].thac0 = INT8_MIN;
    actor.sets[0].rate = 2;
    actor.second_attacks = 0;
    victim.max_hp = DUMMY_HP;
    trial_stage(actor, victim, gap);
    Span damage = {0};
    FOR_SEEDS (DAMAGE_SEEDS) {
        assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
        if (scene_event(EVENT_ATTACKED, ACTOR, 0)->attacked.result == BLOW_HIT) {
            span_add(&damage, scene_lost(VICTIM));
        }
    }
    return damage;
}

void check_rate(int count, int trials, double percent, const char *file, int line)
{
    const double chance = percent / 100;
    const double margin = 4 * sqrt(trials * chance * (1 - chance)) + 1e-6;
    check_between(trials, 1, INT32_MAX, file, line);
    check_between(count, trials * chance - margin, trials * chance + margin, file, line);
}

/* Returns who it is used on. */
static CreatureId prompt_actor(Prompt prompt, const char *spell)
{
    if (prompt == BY_WAITING) {
        trial_open_turn();
        return VICTIM;
    }
    if (prompt == BY_ATTACKING) {
        assert_int_equal(scene_attack(ACTOR, VICTIM), ALLOWED);
        return VICTIM;
    }
    const Casting casting = casting_of(scene_battle(), ACTOR, scene_ability(ACTOR, spell));
    const bool is_friendly = battle_spell(scene_battle(), casting.spell)->whom == WHOM_ALLIES;
    const CreatureId target = is_friendly ? ACTOR : VICTIM;
    if (is_friendly) {
        scene_set_hp(ACTOR, 1);
    }
    assert_int_equal(scene_cast(ACTOR, spell, target), ALLOWED);
    return target;
}

int trial_count(Prompt prompt, const char *spell, EventKind kind, CreatureId who)
{
    int count = 0;
    FOR_SEEDS (TRIAL_SEEDS) {
        prompt_actor(prompt, spell);
        count += scene_count(kind, who) > 0;
    }
    return count;
}

/* What befalls a victim who did, or did not, save. The words must be the same on every seed. */
typedef struct {
    char words[NAME_SIZE];
    Span rounds;
    Span charges;
} Fate;

static void describe_wound(const Event *event, char *words, size_t size)
{
    const int rolled = event->hurt.rolled;
    const int amount = event->hurt.amount;
    text_join(words, size, " ", dice_text(event->hurt.dice).text);
    for (unsigned type = 0; (1U << type) & TAGS_ATTACK_TYPES; type++) {
        if (event->hurt.tags & 1U << type) {
            text_join(words, size, " ", tag_words.words[type]);
        }
    }
    if (amount != rolled) {
        const char *lessened = amount == rolled / 4 ? "quartered" : "lessened";
        const char *changed = amount == rolled * 2 ? "doubled" : lessened;
        text_join(words, size, " ", amount == rolled / 2 ? "halved" : changed);
    }
}

static void describe_event(const Event *event, Fate *fate, char *words, size_t size)
{
    if (event->kind == EVENT_HURT) {
        describe_wound(event, words, size);
    } else if (event->kind == EVENT_HEALED) {
        text_join(words, size, " ", "healed");
        text_join(words, size, " ", dice_text(event->healed.dice).text);
    } else if (event->kind == EVENT_STATUS) {
        text_join(words, size, " ", status_words.words[event->status.status]);
    } else if (event->kind == EVENT_WARDED) {
        text_join(words, size, " ", "warded");
    } else if (event->kind == EVENT_CONDITION_BEGAN) {
        text_join(words, size, " ",
                  battle_affect(scene_battle(), event->condition_began.affect)->id);
        span_add(&fate->rounds, event->condition_began.ends);
        span_add(&fate->charges, event->condition_began.charges);
    }
}

/* The events from the spell's casting to whatever its caster does next. Returns how many. */
static int events_of_spell(const char *spell, const Event **first)
{
    int count = 0;
    const Event *event = scene_log(&count);
    const Event *end = event + count;
    while (event < end &&
           (event->kind != EVENT_SPELL_CAST ||
            strcmp(battle_spell(scene_battle(), event->spell_cast.spell)->id, spell) != 0)) {
        event++;
    }
    *first = event;
    const bool is_rider = event < end && event->spell_cast.is_rider;
    for (event += event < end; event < end; event++) {
        if (event->kind == EVENT_SPELL_CAST || event->kind == EVENT_TURN_ENDED ||
            (is_rider && event->kind == EVENT_ATTACKED)) {
            break;
        }
    }
    return (int)(event - *first);
}

static void observe(const char *spell, CreatureId target, Fate fates[2], char *save, size_t size)
{
    const Event *events = NULL;
    const int count = events_of_spell(spell, &events);
    char words[NAME_SIZE] = "";
    bool saved = false;
    for (const Event *event = events; event < events + count; event++) {
        if (event->who != target || (event->kind == EVENT_WARDED && event->warded.chance > 0)) {
            continue;
        }
        if (event->kind == EVENT_SAVE_ROLLED) {
            saved = event->save_rolled.saved;
            text_format(save, size, event->save_rolled.bonus == 0 ? "%s" : "%s %+d",
                        save_words.words[event->save_rolled.kind], event->save_rolled.bonus);
        }
        describe_event(event, &fates[saved], words, sizeof words);
    }
    char *known = fates[saved].words;
    if (words[0] != '\0') {
        assert_row(spell, words, known[0] == '\0' ? words : known);
        text_copy(known, NAME_SIZE, words);
    }
}

static void append_span(Outcome *outcome, const char *before, Span span, const char *after)
{
    if (span.most > 0) {
        text_append(outcome->text, sizeof outcome->text, "%s%d", before, span.least);
        if (span.most != span.least) {
            text_append(outcome->text, sizeof outcome->text, "-%d", span.most);
        }
        text_append(outcome->text, sizeof outcome->text, "%s", after);
    }
}

static void append_fate(Outcome *outcome, const char *separator, const Fate *fate)
{
    text_join(outcome->text, sizeof outcome->text, separator,
              fate->words[0] == '\0' ? "nothing" : fate->words);
    append_span(outcome, " ", fate->rounds, "");
    append_span(outcome, " (", fate->charges, ")");
}

Outcome trial_outcome(Prompt prompt, const char *spell)
{
    Outcome outcome = {""};
    Fate fates[2] = {0};
    FOR_SEEDS (DURATION_SEEDS) {
        observe(spell, prompt_actor(prompt, spell), fates, outcome.text, sizeof outcome.text);
        const bool is_settled = fates[0].rounds.least == fates[0].rounds.most;
        if (seed >= TRIAL_SEEDS && is_settled) {
            break;
        }
    }
    const bool allows_save = outcome.text[0] != '\0';
    append_fate(&outcome, ": ", &fates[false]);
    if (allows_save) {
        append_fate(&outcome, " / ", &fates[true]);
    }
    return outcome;
}

void check_row(const char *row, const char *text, const char *expected, const char *file, int line)
{
    if (strcmp(text, expected) != 0) {
        print_error("%s: \"%s\" should be \"%s\"\n", row, text, expected);
        _fail(file, line);
    }
}

void check_figure(const char *row, const char *what, int64_t value, int64_t expected,
                  const char *file, int line)
{
    if (value != expected) {
        print_error("%s: %s is %lld, and should be %lld\n", row, what, (long long)value,
                    (long long)expected);
        _fail(file, line);
    }
}

bool table_has(const void *first, size_t row_size, int count, const char *text)
{
    for (size_t row = 0; row < (size_t)count; row++) {
        const char *cell = NULL;
        memcpy(&cell, (const char *)first + row * row_size, sizeof cell);
        if (strcmp(cell, text) == 0) {
            return true;
        }
    }
    return false;
}

#include "battle/event_form.h"

#include <string.h>

static const char *const turn_ends[] = {[TURN_DONE] = "done",
                                        [TURN_GUARDING] = "guarding",
                                        [TURN_LOST] = "lost",
                                        [TURN_REACTED] = "reacted",
                                        [TURN_CUT_OFF] = "cut_off"};
static const Vocabulary turn_end_words = VOCABULARY(turn_ends);

static const char *const occasions[] = {[OCCASION_TURN] = "turn",
                                        [OCCASION_GUARD] = "guard",
                                        [OCCASION_FREE] = "free",
                                        [OCCASION_CRUSH] = "crush",
                                        [OCCASION_TOUCH] = "touch"};
static const Vocabulary occasion_words = VOCABULARY(occasions);

static const char *const angles[] = {
    [ANGLE_FRONT] = "front", [ANGLE_REAR] = "rear", [ANGLE_BACKSTAB] = "backstab"};
static const Vocabulary angle_words = VOCABULARY(angles);

static const char *const blows[] = {[BLOW_MISSED] = "missed",
                                    [BLOW_HIT] = "hit",
                                    [BLOW_HELPLESS] = "helpless",
                                    [BLOW_DISPLACED] = "displaced"};
static const Vocabulary blow_words = VOCABULARY(blows);

static const char *const wards[] = {[WARD_IMMUNE] = "immune",
                                    [WARD_CHANCE] = "chance",
                                    [WARD_UNAFFECTED] = "unaffected",
                                    [WARD_IMAGE] = "image",
                                    [WARD_REFLECTED] = "reflected",
                                    [WARD_MISSED] = "missed",
                                    [WARD_TOO_MANY] = "too_many",
                                    [WARD_TOO_COSTLY] = "too_costly",
                                    [WARD_ALREADY] = "already",
                                    [WARD_ENGAGED] = "engaged",
                                    [WARD_FULL] = "full"};
static const Vocabulary ward_words = VOCABULARY(wards);

static const char *const losses[] = {[LOSS_HURT] = "hurt",
                                     [LOSS_PREVENTED] = "prevented",
                                     [LOSS_CANCELLED] = "cancelled",
                                     [LOSS_FAILED] = "failed"};
static const Vocabulary loss_words = VOCABULARY(losses);

static const char *const answers[] = {[ANSWER_COMES] = "comes",
                                      [ANSWER_NO_ROOM] = "no_room",
                                      [ANSWER_TOO_MANY] = "too_many",
                                      [ANSWER_TOO_DEEP] = "too_deep",
                                      [ANSWER_NO_HOLD] = "no_hold"};
static const Vocabulary answer_words = VOCABULARY(answers);

static const char *const departures[] = {[DEPARTURE_ENDED] = "ended",
                                         [DEPARTURE_FELL] = "fell",
                                         [DEPARTURE_MASTERLESS] = "masterless",
                                         [DEPARTURE_TURNED] = "turned",
                                         [DEPARTURE_REPLACED] = "replaced"};
static const Vocabulary departure_words = VOCABULARY(departures);

static const char *const trap_states[] = {[TRAP_HIDDEN] = "hidden",
                                          [TRAP_FOUND] = "found",
                                          [TRAP_SPRUNG] = "sprung",
                                          [TRAP_REMOVED] = "removed"};
static const Vocabulary trap_state_words = VOCABULARY(trap_states);

static const char *const endings[ENDING_COUNT] = {[ENDING_NONE] = "none",
                                                  [ENDING_VICTORY] = "victory",
                                                  [ENDING_RETREAT] = "retreat",
                                                  [ENDING_STALEMATE] = "stalemate",
                                                  [ENDING_NOBODY_STANDS] = "nobody_stands",
                                                  [ENDING_PACIFIED] = "pacified",
                                                  [ENDING_SURVIVED] = "survived",
                                                  [ENDING_ESCAPED] = "escaped",
                                                  [ENDING_LEADER_FELL] = "leader_fell",
                                                  [ENDING_OUT_OF_TIME] = "out_of_time",
                                                  [ENDING_OVERRUN] = "overrun",
                                                  [ENDING_ACCOMPLISHED] = "accomplished",
                                                  [ENDING_FAILED] = "failed"};
const Vocabulary ending_words = VOCABULARY(endings);

/* clang-format off */
#define ANY(name, member, domain, min, max) \
    {name, offsetof(Event, member), sizeof(((Event *)0)->member), domain, min, max, NULL}
#define WORDED(name, member, domain, min, max, words) \
    {name, offsetof(Event, member), sizeof(((Event *)0)->member), domain, min, max, &(words)}
#define WORD(name, member, min, max, words) WORDED(name, member, DOMAIN_WORD, min, max, words)
#define FACING(member) WORD("facing", member, NORTH, NORTH_WEST, direction_words)
#define RANGE(name, member, min, max) ANY(name, member, DOMAIN_NUMBER, min, max)
#define NUMBER(name, member) RANGE(name, member, INT16_MIN, INT16_MAX)
#define COUNT(name, member) RANGE(name, member, 0, INT16_MAX)
#define SMALL(name, member) RANGE(name, member, 0, INT8_MAX)
#define STOCK(name, member) RANGE(name, member, UNLIMITED, INT8_MAX)
#define FLAG(name, member) RANGE(name, member, 0, 1)
#define INDEX(name, member, domain) ANY(name, member, domain, 0, INT16_MAX)
#define OPTIONAL(name, member, domain) ANY(name, member, domain, NONE, INT16_MAX)
#define WHO INDEX("who", who, DOMAIN_CREATURE)
#define CASTER OPTIONAL("who", who, DOMAIN_CREATURE)
#define SQUARE(x_member, y_member) \
    INDEX("x", x_member, DOMAIN_COLUMN), INDEX("y", y_member, DOMAIN_ROW)
#define DICE(count, sides, bonus) \
    RANGE("dice", count, 0, DICE_COUNT_MAX), RANGE("sides", sides, 0, DICE_SIDES_MAX), \
    NUMBER("plus", bonus)

static const EventForm forms[EVENT_KIND_COUNT] = {
    [EVENT_ROUND_BEGAN] = {"round_began", {
        COUNT("round", round_began.round),
        RANGE("first_health", round_began.health[SIDE_FIRST], 0, 100),
        RANGE("second_health", round_began.health[SIDE_SECOND], 0, 100)}},
    [EVENT_SURPRISED] = {"surprised", {RANGE("side", surprised.side, SIDE_FIRST, SIDE_SECOND)}},
    [EVENT_INITIATIVE] = {"initiative", {
        WHO, SMALL("roll", initiative.roll), NUMBER("bonus", initiative.bonus),
        COUNT("initiative", initiative.initiative), COUNT("move", initiative.move),
        RANGE("pace", initiative.pace, 1, 2 * USUAL_PACE), COUNT("order", initiative.order)}},
    [EVENT_TURN_BEGAN] = {"turn_began", {WHO}},
    [EVENT_TURN_ENDED] = {"turn_ended", {WHO,
        WORD("why", turn_ended.why, 0, TURN_CUT_OFF, turn_end_words)}},
    [EVENT_DELAYED] = {"delayed", {
        WHO, COUNT("initiative", delayed.initiative),
        RANGE("order", delayed.order, INT32_MIN / 2, INT16_MAX)}},
    [EVENT_STEPPED] = {"stepped", {
        WHO, SQUARE(stepped.to.x, stepped.to.y), FACING(stepped.facing),
        COUNT("move_left", stepped.move_left)}},
    [EVENT_TELEPORTED] = {"teleported", {WHO, SQUARE(teleported.to.x, teleported.to.y)}},
    [EVENT_FACED] = {"faced", {WHO, FACING(faced.facing)}},
    [EVENT_SWITCHED] = {"switched", {
        WHO, INDEX("set", switched.set, DOMAIN_SET), FLAG("forced", switched.is_forced)}},
    [EVENT_ENGAGED] = {"engaged", {
        WHO, INDEX("target", engaged.target, DOMAIN_CREATURE),
        WORD("occasion", engaged.occasion, 0, OCCASION_TOUCH, occasion_words)}},
    [EVENT_ATTACKED] = {"attacked", {
        WHO, INDEX("target", attacked.target, DOMAIN_CREATURE),
        RANGE("routine", attacked.routine, 0, ROUTINE_COUNT - 1), RANGE("roll", attacked.roll, 0, 20),
        NUMBER("range_bonus", attacked.range_bonus), NUMBER("bonus", attacked.bonus),
        NUMBER("thac0", attacked.thac0), NUMBER("ac", attacked.ac), SMALL("made", attacked.made),
        STOCK("missiles", attacked.missiles),
        WORD("angle", attacked.angle, 0, ANGLE_BACKSTAB, angle_words),
        WORD("result", attacked.result, 0, BLOW_DISPLACED, blow_words),
        FLAG("ranged", attacked.is_ranged),
        FLAG("can_hurt", attacked.can_hurt)}},
    [EVENT_HURT] = {"hurt", {
        WHO, OPTIONAL("source", hurt.source, DOMAIN_CREATURE),
        DICE(hurt.dice.count, hurt.dice.sides, hurt.dice.bonus), NUMBER("rolled", hurt.rolled),
        COUNT("dealt", hurt.dealt), COUNT("amount", hurt.amount), NUMBER("hp", hurt.hp),
        WORDED("tags", hurt.tags, DOMAIN_WORDS, 0, TAGS_ALL, tag_words), FLAG("large", hurt.is_large_set)}},
    [EVENT_HEALED] = {"healed", {
        WHO, OPTIONAL("source", healed.source, DOMAIN_CREATURE),
        DICE(healed.dice.count, healed.dice.sides, healed.dice.bonus),
        COUNT("amount", healed.amount), NUMBER("hp", healed.hp)}},
    [EVENT_STATUS] = {"status", {
        WHO,
        WORD("status", status.status, 0, STATUS_COUNT - 1, status_words),
        NUMBER("hp", status.hp)}},
    [EVENT_BANDAGED] = {"bandaged", {WHO, INDEX("target", bandaged.target, DOMAIN_CREATURE)}},
    [EVENT_SAVE_ROLLED] = {"save_rolled", {
        WHO,
        WORD("save", save_rolled.kind, SAVE_POISON, SAVE_SPELL, save_words),
        RANGE("roll", save_rolled.roll, 1, 20), NUMBER("bonus", save_rolled.bonus),
        NUMBER("needed", save_rolled.needed), FLAG("saved", save_rolled.saved)}},
    [EVENT_WARDED] = {"warded", {
        WHO,
        WORD("why", warded.why, 0, WARD_FULL, ward_words),
        OPTIONAL("affect", warded.affect, DOMAIN_AFFECT),
        RANGE("roll", warded.roll, 0, UINT8_MAX), SMALL("chance", warded.chance)}},
    [EVENT_CONDITION_BEGAN] = {"condition_began", {
        WHO, INDEX("affect", condition_began.affect, DOMAIN_AFFECT),
        INDEX("source", condition_began.source, DOMAIN_CREATURE),
        SMALL("level", condition_began.level), COUNT("ends", condition_began.ends),
        SMALL("charges", condition_began.charges), FLAG("magical", condition_began.is_magical)}},
    [EVENT_CHARGES] = {"charges", {
        WHO, INDEX("affect", charges.affect, DOMAIN_AFFECT), SMALL("charges", charges.charges)}},
    [EVENT_CONDITION_ENDED] = {"condition_ended", {
        WHO, INDEX("affect", condition_ended.affect, DOMAIN_AFFECT)}},
    [EVENT_SPENT] = {"spent", {
        WHO, INDEX("ability", spent.ability, DOMAIN_ABILITY), STOCK("uses", spent.uses),
        NUMBER("mana", spent.mana), NUMBER("grace", spent.grace)}},
    [EVENT_SPELL_BEGAN] = {"spell_began", {
        WHO, INDEX("ability", spell_began.ability, DOMAIN_ABILITY),
        COUNT("initiative", spell_began.initiative)}},
    [EVENT_SPELL_LOST] = {"spell_lost", {
        WHO, INDEX("spell", spell_lost.spell, DOMAIN_SPELL),
        WORD("why", spell_lost.why, 0, LOSS_FAILED, loss_words),
        SMALL("roll", spell_lost.roll), SMALL("chance", spell_lost.chance)}},
    [EVENT_SPELL_CAST] = {"spell_cast", {
        CASTER, INDEX("spell", spell_cast.spell, DOMAIN_SPELL),
        OPTIONAL("ability", spell_cast.ability, DOMAIN_ABILITY),
        SQUARE(spell_cast.at.x, spell_cast.at.y), FLAG("rider", spell_cast.is_rider)}},
    [EVENT_COVERED] = {"covered", {SQUARE(covered.at.x, covered.at.y)}},
    [EVENT_CLOUD_BEGAN] = {"cloud_began", {
        CASTER, INDEX("spell", cloud_began.spell, DOMAIN_SPELL), SMALL("level", cloud_began.level),
        COUNT("ends", cloud_began.ends), SQUARE(cloud_began.at.x, cloud_began.at.y),
        RANGE("cover", cloud_began.cover, 0, (1 << CLOUD_SIDE_MAX * CLOUD_SIDE_MAX) - 1)}},
    [EVENT_CLOUD_ENDED] = {"cloud_ended", {INDEX("cloud", cloud_ended.cloud, DOMAIN_CLOUD)}},
    [EVENT_MORALE] = {"morale", {WHO, FLAG("broken", morale.is_broken)}},
    [EVENT_ROUND_ENDED] = {"round_ended", {RANGE("gap", round_ended.gap, 0, INT32_MAX)}},
    [EVENT_BATTLE_ENDED] = {"battle_ended", {
        WORD("ending", battle_ended.ending, ENDING_VICTORY, ENDING_COUNT - 1, ending_words),
        RANGE("winner", battle_ended.winner, NONE, SIDE_SECOND)}},
    [EVENT_CHOSEN] = {"chosen", {WHO}},
    [EVENT_PLACED] = {"placed", {WHO, SQUARE(placed.to.x, placed.to.y)}},
    [EVENT_READIED] = {"readied", {WHO}},
    [EVENT_STARVED] = {"starved", {WHO}},
    [EVENT_TRAP] = {"trap", {
        WHO, INDEX("trap", trap.trap, DOMAIN_TRAP),
        WORD("state", trap.state, TRAP_FOUND, TRAP_REMOVED, trap_state_words),
        SMALL("roll", trap.roll), SMALL("chance", trap.chance)}},
    [EVENT_SKILL_USED] = {"skill_used", {WHO, INDEX("talent", skill_used.talent, DOMAIN_TALENT)}},
    [EVENT_SKILL_ROLLED] = {"skill_rolled", {
        WHO, INDEX("talent", skill_rolled.talent, DOMAIN_TALENT),
        OPTIONAL("target", skill_rolled.target, DOMAIN_CREATURE),
        SMALL("roll", skill_rolled.roll), SMALL("chance", skill_rolled.chance)}},
    [EVENT_JUMPED] = {"jumped", {
        WHO, SQUARE(jumped.to.x, jumped.to.y), COUNT("move_left", jumped.move_left)}},
    [EVENT_ROBBED] = {"robbed", {
        WHO, OPTIONAL("ability", robbed.ability, DOMAIN_ABILITY), COUNT("coins", robbed.coins)}},
    [EVENT_DISARMED] = {"disarmed", {WHO, INDEX("set", disarmed.set, DOMAIN_SET)}},
    [EVENT_RESTORED] = {"restored", {
        WHO, NUMBER("mana", restored.mana), NUMBER("grace", restored.grace)}},
    [EVENT_PUSHED] = {"pushed", {
        WHO, OPTIONAL("source", pushed.source, DOMAIN_CREATURE), SQUARE(pushed.to.x, pushed.to.y),
        WORD("way", pushed.way, NORTH, NORTH_WEST, direction_words),
        RANGE("step", pushed.step, 1, INT8_MAX), FLAG("pull", pushed.is_pull),
        FLAG("blocked", pushed.is_blocked)}},
    [EVENT_SWAPPED] = {"swapped", {WHO, INDEX("target", swapped.target, DOMAIN_CREATURE)}},
    [EVENT_INTERCEPTED] = {"intercepted", {
        WHO, INDEX("target", intercepted.target, DOMAIN_CREATURE)}},
    [EVENT_ARRIVED] = {"arrived", {
        WHO, SQUARE(arrived.at.x, arrived.at.y), FACING(arrived.facing)}},
    [EVENT_SUMMONED] = {"summoned", {WHO, INDEX("summoner", summoned.summoner, DOMAIN_CREATURE)}},
    [EVENT_UNANSWERED] = {"unanswered", {
        WHO, WORD("why", unanswered.why, ANSWER_NO_ROOM, ANSWER_NO_HOLD, answer_words)}},
    [EVENT_DEPARTED] = {"departed", {
        WHO, WORD("why", departed.why, 0, DEPARTURE_REPLACED, departure_words)}},
    [EVENT_GROUND_CHANGED] = {"ground_changed", {
        SQUARE(ground_changed.at.x, ground_changed.at.y),
        INDEX("terrain", ground_changed.terrain, DOMAIN_TERRAIN)}},
    [EVENT_USED] = {"used", {
        WHO, SQUARE(used.at.x, used.at.y), OPTIONAL("holder", used.holder, DOMAIN_CREATURE),
        SMALL("roll", used.roll), SMALL("chance", used.chance),
        COUNT("move_left", used.move_left)}},
    [EVENT_KINDLED] = {"kindled", {
        SQUARE(kindled.at.x, kindled.at.y), COUNT("count", kindled.count)}},
    [EVENT_BURST] = {"burst", {SQUARE(burst.at.x, burst.at.y)}},
    [EVENT_GROUND_STRUCK] = {"ground_struck", {
        WHO, INDEX("terrain", ground_struck.terrain, DOMAIN_TERRAIN)}},
    [EVENT_FIRED] = {"fired", {INDEX("trigger", fired.trigger, DOMAIN_TRIGGER)}},
    [EVENT_DISLODGED] = {"dislodged", {WHO, SQUARE(dislodged.to.x, dislodged.to.y)}},
};
/* clang-format on */

const EventForm *event_form(EventKind kind)
{
    return &forms[kind];
}

bool event_named(const char *name, Event *event)
{
    memset(event, 0, sizeof *event);
    event->who = NONE;
    while (event->kind < EVENT_KIND_COUNT &&
           (forms[event->kind].name[0] != name[0] || strcmp(forms[event->kind].name, name) != 0)) {
        event->kind++;
    }
    return event->kind < EVENT_KIND_COUNT;
}

int32_t event_get(const Event *event, const EventPart *part)
{
    return integer_load((const char *)event + part->offset, part->size);
}

bool event_set(Event *event, const EventPart *part, int64_t value)
{
    if (value < part->min || value > part->max) {
        return false;
    }
    integer_store((char *)event + part->offset, part->size, (int32_t)value);
    return true;
}

Column event_word_column(const EventPart *part)
{
    return (Column){.name = part->name,
                    .type = part->domain == DOMAIN_WORDS ? &column_words : &column_word,
                    .offset = part->offset,
                    .size = part->size,
                    .vocabulary = part->words};
}

/* A sum, so that the order of the bits does not count. */
static uint64_t hash_of_set(const Vocabulary *vocabulary, uint32_t set)
{
    uint64_t sum = 0;
    for (int bit = 0; bit < vocabulary->count; bit++) {
        sum += set >> (unsigned)bit & 1U ? hash_text(HASH_START, vocabulary->words[bit]) : 0;
    }
    return sum;
}

uint64_t event_hash(uint64_t hash, const Event *event)
{
    const EventForm *form = &forms[event->kind];
    hash = hash_text(hash, form->name);
    for (const EventPart *part = form->parts; part->name != NULL; part++) {
        const uint32_t value = (uint32_t)event_get(event, part);
        if (part->domain == DOMAIN_WORD) {
            hash = hash_text(hash, part->words->words[value]);
        } else {
            hash = hash_number(hash, part->domain == DOMAIN_WORDS ? hash_of_set(part->words, value)
                                                                  : value);
        }
    }
    return hash;
}

/* Every affect without a published code is put through the same probes, and must show exactly its
 * own signs. The finer points are in test_conditions.c, and the published ones in test_traits.c. */
#include "rules/ability.h"
#include "rules/impact.h"
#include "support/signs.h"
#include "support/test.h"
#include "support/trial.h"

enum {
    FRIEND = VICTIM + 1,
    ROUNDS = 12,
    HURT_HP = DUMMY_HP / 2,
    SEEDS = 20,
};

static const char *const SIGNS[][2] = {
    {"giant-slayer", "damage +7"},
    {"dwarven-grudge", "hit +1, to be hit -4"},
    {"flame-tongue", "hit +2, damage +2"},
    {"frost-brand", "hit +3, damage +3"},
    {"dragon-slayer", "hit +2, damage +18"},
    {"bloodlust", "maddens"},
    {"blessed-bolt", "slays"},
    {"displaced", "displaced, ends with a blow"},
    {"holds-a-mirror", "reflects"},
    {"fades-from-sight", "invisible"},
    {"proof-against-breath", "stops breath"},
    {"giant-strength", "hit +4, damage +9"},
    {"storm-giant-strength", "hit +6, damage +12"},
    {"blessed", "hit +1, morale +5"},
    {"cursed", "hit -1, morale -5"},
    {"accursed", "hit -4, saves -4"},
    {"warded-against-evil", "to be hit -2, saves +2"},
    {"held", "helpless, loses turns"},
    {"paralysed", "helpless, loses turns"},
    {"asleep", "helpless, loses turns"},
    {"nauseated", "helpless, loses turns"},
    {"coughing", "AC +2, no spells"},
    {"spiritual-hammer", "hammer"},
    {"blind", "hit -4, AC +4, saves -4"},
    {"infected", "diseased"},
    {"diseased", "wastes"},
    {"sapped", "damage -1"},
    {"wasted", "helpless, loses turns"},
    {"praying", "hit +1, to be hit -1, saves +1"},
    {"favoured", "hit +1, saves +1"},
    {"disfavoured", "hit -1, saves -1"},
    {"beset-by-snakes", "loses turns"},
    {"shrouded-in-silence", "no spells"},
    {"silenced", "no spells"},
    {"charmed", "strikes friends, spares foes"},
    {"slowed", "pace -1"},
    {"frightened", "flees"},
    {"hot-fire-shield", "repays blows"},
    {"cold-fire-shield", "repays blows"},
    {"fumbling", "loses turns"},
    {"feebleminded", "no spells"},
    {"shielded", "AC -2, saves +1"},
    {"invisible", "to be hit -4"},
    {"mirror-images", "images"},
    {"enfeebled", "damage -2"},
    {"confused", "loses turns, frightened, dazed, berserk"},
    {"dazed", "loses turns"},
    {"berserk", "strikes friends"},
    {"engulfed", "rooted, dies"},
    {"engulfing", "rooted, crushes"},
    {"hugged", "rooted"},
    {"hugging", "rooted, crushes"},
    {"rising", "rises"},
    {"springs-up", "springs up"},
    {"smelt-worse", "stops poison"},
    {"knitting", "heals"},
    {"snared", "rooted"},
    {"drowsy", "loses turns"},
    {"hidden", "hit +4, damage +8, to be hit -4"},
    {"pacified", "ends with a blow, loses turns"},
    {"recruited", "strikes friends, spares foes"},
};

static void note_change(int change, const char *what)
{
    char sign[NAME_SIZE];
    text_format(sign, sizeof sign, "%s %+d", what, change);
    signs_note(change != 0, sign);
}

/* The foe is of every kind that any affect picks on, and hardly misses. */
static void stage(const char *affect)
{
    Profile bearer = dummy_casting("spiritual-hammer");
    bearer.sets[0].ac = bearer.rear_ac = 5;
    bearer.sets[0].small_dice = (Dice){1, 8, 0};
    Profile foe = dummy_casting("petrifying-gaze");
    give_affect(&foe, "gaze-can-be-reflected");
    give_affect(&foe, "slain-by-a-blessed-bolt");
    foe.flags.own = FLAG_EVIL | FLAG_RANGER_DAMAGE | FLAG_DWARF_TO_HIT | FLAG_DWARF_GNOME_DEFENSE |
                    FLAG_DRAGON_SLAYER | FLAG_FROST_BRAND | FLAG_FLAME_TONGUE_2;
    foe.sets[0].thac0 = INT8_MIN;
    trial_stage(bearer, foe, 1);
    trial_add_witnesses();
    scene_affect(affect);
}

static void afflict(const char *affect)
{
    scene_set_hp(ACTOR, HURT_HP);
    scene_apply((Event){
        EVENT_CONDITION_BEGAN, ACTOR,
        .condition_began = {(int16_t)scene_affect(affect), VICTIM, TRIAL_LEVEL, ROUNDS, 3, false}});
}

static void probe_attack(const char *affect)
{
    const Strike strike = trial_strike();
    note_change(strike.bonus, "hit");
    note_change(strike_dealt(&strike, 0, 8 + strike.routines[0].dice.bonus, 0) - 8, "damage");
    signs_note(weapon_set_is_at_hand(scene_creature(ACTOR), 1), "hammer");
    Profile *bearer = &scene_setup()->profiles[0];
    bearer->sets[0].affect.index = (int16_t)scene_affect(affect);
    signs_note(trial_strike().is_slaying, "slays");
    bearer->sets[0].affect.index = NONE;
}

static void probe_defence(void)
{
    const Battle *battle = scene_battle();
    const Strike strike = strike_plan(battle, attack_now(battle, VICTIM, ACTOR));
    note_change(strike.ac - 5, "AC");
    note_change(strike.bonus, "to be hit");
    note_change(save_plan(battle, ACTOR, SAVE_WAND, 0, &(FlagSet){.own = FLAG_EVIL}).bonus,
                "saves");
    note_change(modifiers_sum(battle, ACTOR, EFFECT_MORALE, 0, NULL), "morale");
    signs_note(strike.is_helpless, "helpless");
    signs_note(strike.is_displaced, "displaced");
    signs_note(creature_images(battle, ACTOR) > 0, "images");
    const Casting gaze = casting_of(battle, VICTIM, 0);
    signs_note(spell_one_struck(battle, &gaze, ACTOR) != ACTOR, "reflects");
    Defences defences;
    defences_of(&defences, battle, ACTOR);
    signs_note(defences_reduce(&defences, TAG_BREATH, 9, 0) == 0, "stops breath");
    signs_note(defences_reduce(&defences, TAG_POISON, 9, 0) == 0, "stops poison");
}

static void probe_freedom(void)
{
    const Battle *battle = scene_battle();
    scene_turn(ACTOR);
    const Command step = {.kind = COMMAND_MOVE, .step_count = 1, .steps = {NORTH}};
    signs_note(command_check(battle, &step) == REFUSED_ROOTED, "rooted");
    signs_note(ability_check(battle, ACTOR, 0) != ALLOWED, "no spells");
    signs_note(creature_is_fleeing(scene_creature(ACTOR)), "flees");
    signs_note(attack_check_target(battle, ACTOR, FRIEND) == ALLOWED, "strikes friends");
    signs_note(attack_check_target(battle, ACTOR, VICTIM) == REFUSED_FRIEND, "spares foes");
}

static void probe_hitting(const char *affect)
{
    bool maddens = false;
    FOR_SEEDS (SEEDS) {
        afflict(affect);
        const bool was_sane = !scene_has(ACTOR, "berserk");
        scene_turn(ACTOR);
        scene_initiative(VICTIM, 2);
        scene_attack(ACTOR, VICTIM);
        maddens |= was_sane && scene_count(EVENT_HURT, VICTIM) > 0 && scene_has(ACTOR, "berserk");
    }
    signs_note(maddens, "maddens");
}

static void probe_being_hit(const char *affect)
{
    bool repays = false;
    bool ends = false;
    FOR_SEEDS (SEEDS) {
        afflict(affect);
        scene_attack(VICTIM, ACTOR);
        repays |= scene_lost(VICTIM) > 0 && scene_count(EVENT_ATTACKED, ACTOR) == 0;
        ends |= creature_stands(scene_creature(ACTOR)) && !scene_has(ACTOR, affect);
    }
    signs_note(repays, "repays blows");
    signs_note(ends, "ends with a blow");
}

/* What can come of the rounds until it runs out. */
typedef struct {
    bool loses_turns, heals, wastes, dies, crushes;
    int pace;
    bool gains[CONDITIONS_MAX];
} Course;

static void follow(Course *course, const Event *event)
{
    course->loses_turns |= event->kind == EVENT_TURN_ENDED && event->turn_ended.why == TURN_LOST;
    course->heals |= event->kind == EVENT_HEALED;
    course->wastes |= event->kind == EVENT_HURT;
    course->dies |= event->kind == EVENT_STATUS;
    course->crushes |= event->kind == EVENT_ATTACKED;
    if (event->kind == EVENT_INITIATIVE && event->initiative.pace != USUAL_PACE) {
        course->pace = event->initiative.pace - USUAL_PACE;
    } else if (event->kind == EVENT_CONDITION_BEGAN) {
        course->gains[event->condition_began.affect] = true;
    }
}

static void probe_time(const char *affect)
{
    Course course = {0};
    FOR_SEEDS (SEEDS) {
        afflict(affect);
        scene_pass_rounds(ROUNDS);
        int count = 0;
        const Event *events = scene_log(&count);
        for (int i = 0; i < count; i++) {
            if (events[i].who == ACTOR) {
                follow(&course, &events[i]);
            }
        }
    }
    signs_note(course.loses_turns, "loses turns");
    note_change(course.pace, "pace");
    signs_note(course.heals, "heals");
    signs_note(course.wastes, "wastes");
    signs_note(course.dies, "dies");
    signs_note(course.crushes, "crushes");
    for (int i = 0; i < scene_setup()->book.affect_count; i++) {
        signs_note(course.gains[i], battle_affect(scene_battle(), i)->id);
    }
}

static void probe_death(const char *affect)
{
    scene_start(0);
    afflict(affect);
    scene_apply((Event){EVENT_STATUS, ACTOR, .status = {STATUS_DEAD, 0}});
    scene_pass_rounds(ROUNDS);
    signs_note(creature_stands(scene_creature(ACTOR)), "rises");
}

static void probe_felling(const char *affect)
{
    bool springs_up = false;
    trial_stage(dummy_with(affect), scene_dummy(), 1);
    trial_add_witnesses();
    FOR_SEEDS (SEEDS) {
        scene_set_hp(ACTOR, 1);
        scene_attack(VICTIM, ACTOR);
        const bool has_fallen = scene_count(EVENT_STATUS, ACTOR) > 0;
        scene_pass_rounds(1);
        springs_up |= has_fallen && creature_stands(scene_creature(ACTOR));
    }
    signs_note(springs_up, "springs up");
}

static const char *signs_of(const char *affect)
{
    signs_clear();
    stage(affect);
    afflict(affect);
    probe_attack(affect);
    probe_defence();
    probe_freedom();
    probe_hitting(affect);
    probe_being_hit(affect);
    probe_time(affect);
    probe_death(affect);
    probe_felling(affect);
    return signs_seen();
}

TEST(every_affect_shows_its_own_signs)
{
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        assert_string_not_equal(SIGNS[i][1], "");
        assert_row(SIGNS[i][0], signs_of(SIGNS[i][0]), SIGNS[i][1]);
    }
}

static bool lead_to(const Effects *effects, int affect)
{
    for (const Effect *effect = effects->list; effect < effects->list + effects->count; effect++) {
        if (effect->affect.id[0] != '\0' && effect->affect.index == affect) {
            return true;
        }
    }
    return false;
}

/* A perk's own affect, and those that it or a perk's move gives, are tested with the perk. */
static bool is_of_a_perk(int affect)
{
    const Catalogue *catalogue = test_catalogue();
    bool is_found = false;
    for (int i = 0; i < catalogue->heroes.perk_count; i++) {
        const Perk *perk = &catalogue->heroes.perks[i];
        const int own = perk->affect.index;
        is_found |= own == affect ||
                    (own != NONE && lead_to(&catalogue->book.affects[own].effects, affect)) ||
                    (perk_is_move(perk) &&
                     lead_to(&catalogue->book.spells[perk->spell.index].effects, affect));
    }
    return is_found;
}

TEST(no_unpublished_affect_lacks_a_test)
{
    const Rulebook *book = &test_catalogue()->book;
    for (int i = 0; i < book->affect_count; i++) {
        const char *id = book->affects[i].id;
        const bool is_ours = book->affects[i].code[0] == '\0';
        const bool has_signs = table_has(SIGNS, sizeof SIGNS[0], COUNT_OF(SIGNS), id);
        const bool is_bond = book->affects[i].states & STATE_SUMMONED; /* see test_summons.c */
        assert_figure(id, has_signs || is_bond || (is_ours && is_of_a_perk(i)), is_ours);
    }
}

#include "sim/scorecard.h"

#include <stdlib.h>
#include <string.h>

/* A means as one Setup numbers it. `blame.culprit` is the first of its kind that used it. */
typedef struct {
    Blame blame;
    Harm harm;
} Mark;

struct Scorer {
    const Setup *setup;
    bool is_swapped;
    bool has_failed;
    Tally tallies[CREATURES_MAX];           /* of the fight in hand */
    CreatureScore creatures[CREATURES_MAX]; /* by entrant, and nameless */
    int mark_count;
    Mark *marks;
};

static void add_harm(Harm *to, Harm more)
{
    to->dealt += more.dealt;
    to->friendly += more.friendly;
    to->felled += more.felled;
}

static Harm harm_of(Tally tally)
{
    return (Harm){tally.dealt, tally.friendly, tally.felled};
}

/* The entrants in the order of a card's creatures. */
static void list_by_army(const Setup *setup, bool is_swapped, CreatureId order[CREATURES_MAX])
{
    int count = 0;
    for (Side army = SIDE_FIRST; army < SIDE_COUNT; army++) {
        for (CreatureId who = 0; who < setup->entrant_count; who++) {
            if (setup->entrants[who].side == (is_swapped ? side_other(army) : army)) {
                order[count++] = who;
            }
        }
    }
}

void scorecard_start(Scorecard *card, const Setup *setup)
{
    *card = (Scorecard){.creature_count = setup->entrant_count};
    CreatureId order[CREATURES_MAX] = {0};
    list_by_army(setup, false, order);
    for (int i = 0; i < card->creature_count; i++) {
        card->creatures[i].name = setup_name(setup, order[i]);
        card->creatures[i].army = setup->entrants[order[i]].side;
    }
}

void scorecard_free(Scorecard *card)
{
    free(card->means);
    card->means = NULL;
    card->means_count = 0;
}

static int army_rank(const MeansScore *score)
{
    return score->army == NONE ? SIDE_COUNT : score->army;
}

/* 0 for the same means in the same hands. */
static int compare_names(const MeansScore *a, const MeansScore *b)
{
    const int differences[] = {army_rank(a) - army_rank(b), strcmp(a->user, b->user),
                               strcmp(a->name, b->name), (int)a->means - (int)b->means};
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i];
        }
    }
    return 0;
}

static int compare_means(const void *first, const void *second)
{
    const MeansScore *a = first;
    const MeansScore *b = second;
    if (a->army == b->army && a->harm.dealt != b->harm.dealt) {
        return a->harm.dealt > b->harm.dealt ? -1 : 1;
    }
    return compare_names(a, b);
}

bool scorecard_finish(Scorecard *card, Error *error)
{
    if (card->means != NULL) {
        qsort(card->means, (size_t)card->means_count, sizeof *card->means, compare_means);
    }
    return !card->has_failed || error_set(error, "out of memory");
}

Scorer *scorer_new(const Setup *setup, bool is_swapped)
{
    Scorer *scorer = calloc(1, sizeof *scorer);
    if (scorer != NULL) {
        scorer->setup = setup;
        scorer->is_swapped = is_swapped;
    }
    return scorer;
}

static bool are_alike(const Setup *setup, CreatureId a, CreatureId b)
{
    return a == b ||
           (a != NONE && b != NONE && setup->entrants[a].profile == setup->entrants[b].profile &&
            setup->entrants[a].side == setup->entrants[b].side);
}

/* NULL when out of memory. */
static Mark *mark_for(Scorer *scorer, Blame blame)
{
    for (int i = 0; i < scorer->mark_count; i++) {
        Mark *mark = &scorer->marks[i];
        if (mark->blame.means == blame.means && mark->blame.row == blame.row &&
            are_alike(scorer->setup, mark->blame.culprit, blame.culprit)) {
            return mark;
        }
    }
    Mark *marks = realloc(scorer->marks, ((size_t)scorer->mark_count + 1) * sizeof *marks);
    if (marks == NULL) {
        return NULL;
    }
    scorer->marks = marks;
    marks[scorer->mark_count] = (Mark){.blame = blame};
    return &marks[scorer->mark_count++];
}

static void see(void *context, const Battle *before, const Event *event, Blame blame)
{
    Scorer *scorer = context;
    const Tally deed = tally_harm(scorer->tallies, before, event, blame);
    if (deed.dealt + deed.friendly + deed.felled == 0) {
        return;
    }
    Mark *mark = mark_for(scorer, blame);
    if (mark != NULL) {
        add_harm(&mark->harm, harm_of(deed));
    }
    scorer->has_failed |= mark == NULL;
}

Witness scorer_witness(Scorer *scorer)
{
    return (Witness){scorer != NULL ? see : NULL, scorer};
}

void scorer_end_fight(Scorer *scorer, const Battle *last)
{
    for (int who = 0; scorer != NULL && who < last->creature_count; who++) {
        const Creature *creature = &last->creatures[who];
        const Tally tally = scorer->tallies[who];
        CreatureScore *score = &scorer->creatures[who];
        score->has_come |=
            !creature_is_absent(creature) || tally.dealt + tally.friendly + tally.taken > 0;
        score->fell += creature->was_felled;
        score->taken += tally.taken;
        add_harm(&score->harm, harm_of(tally));
        scorer->tallies[who] = (Tally){0};
    }
}

static const char *means_name(const Setup *setup, const Profile *user, Blame blame)
{
    switch (blame.means) {
    case AGENCY_WEAPON:
        return user != NULL ? user->sets[blame.row].name : "";
    case AGENCY_SECOND_ATTACK:
        return user != NULL && user->sets[blame.row].rate == 0 ? user->sets[blame.row].name
                                                               : "Second attack";
    case AGENCY_SPELL:
    case AGENCY_TRAP:
    case AGENCY_FIELD:
        return setup->book.spells[blame.row].name;
    case AGENCY_AFFECT:
        return setup->book.affects[blame.row].name;
    case AGENCY_HUNGER:
        return "Hunger";
    case AGENCY_BLEEDING:
        return "Bleeding";
    default:
        return "Other harm";
    }
}

static MeansScore named(const Scorer *scorer, Blame blame)
{
    const Setup *setup = scorer->setup;
    MeansScore score = {.means = blame.means, .army = NONE};
    const Profile *user = NULL;
    if (blame.culprit != NONE) {
        const Entrant *entrant = &setup->entrants[blame.culprit];
        user = &setup->profiles[entrant->profile];
        score.army = (int)(scorer->is_swapped ? side_other(entrant->side) : entrant->side);
        text_copy(score.user, sizeof score.user, user->name);
    }
    text_copy(score.name, sizeof score.name, means_name(setup, user, blame));
    return score;
}

static bool add_means(Scorecard *card, MeansScore score, Harm harm)
{
    int place = 0;
    while (place < card->means_count && compare_names(&card->means[place], &score) != 0) {
        place++;
    }
    if (place == card->means_count) {
        MeansScore *means = realloc(card->means, ((size_t)place + 1) * sizeof *means);
        if (means == NULL) {
            return false;
        }
        card->means = means;
        means[card->means_count++] = score;
    }
    add_harm(&card->means[place].harm, harm);
    return true;
}

void scorer_hand_in(Scorer *scorer, Scorecard *card)
{
    card->has_failed |= scorer == NULL || scorer->has_failed;
    if (scorer == NULL) {
        return;
    }
    CreatureId order[CREATURES_MAX] = {0};
    list_by_army(scorer->setup, scorer->is_swapped, order);
    for (int i = 0; i < card->creature_count; i++) {
        const CreatureScore *score = &scorer->creatures[order[i]];
        card->creatures[i].has_come |= score->has_come;
        card->creatures[i].fell += score->fell;
        card->creatures[i].taken += score->taken;
        add_harm(&card->creatures[i].harm, score->harm);
    }
    for (int i = 0; i < scorer->mark_count; i++) {
        const Mark *mark = &scorer->marks[i];
        card->has_failed |= !add_means(card, named(scorer, mark->blame), mark->harm);
    }
    free(scorer->marks);
    free(scorer);
}

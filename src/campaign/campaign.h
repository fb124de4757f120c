/* A party's way through a campaign: who they are, what they own, and how far they have come. A
 * Campaign is a plain value that borrows the catalogue, so a copy is a way to try a change out.
 *
 * Anyone may read one. Only the functions of this folder change it, and each of them that fails
 * gives the reason and changes nothing. */
#ifndef CAMPAIGN_CAMPAIGN_H
#define CAMPAIGN_CAMPAIGN_H

#include "party/party.h"
#include "party/reckon.h"

enum {
    CAMPAIGN_ENCOUNTERS_MAX = 1000,
    CAMPAIGN_STOPS_MAX = 2000,
    JOURNAL_MAX = 250,
    STASH_MAX = 200,
    RATIONS_MAX = 999,
    GOLD_MAX = 999999999,
    SORTIE_RECORD_SIZE = 256,
    CAMPAIGN_ASIDE_MAX = 500,
    DEPARTED_MAX = 32,
};

/* How a hero is between battles. Losses are kept, not what is left, so a new level adds to that. */
typedef struct {
    Status status; /* standing, or what the temple must undo */
    int wounds;
    int mana_spent;
    int grace_spent;
    int food; /* at 0 it starves */
} Vigour;

/* One piece of gear, or one book. */
typedef struct {
    Gear gear;
    const Spell *book;
    bool is_unidentified;
} Find;

/* Gear, a book or a win that is set aside. See campaign/aside.h. */
typedef struct {
    Belonging thing; /* of a win, only the battle's id */
    bool is_win;
    bool has_bonus; /* the win met the bonus goal */
    bool is_unidentified;
    int used; /* charges, in a battle that was won while its row was missing */
} Keepsake;

/* A hero who was dismissed. */
typedef struct {
    char name[NAME_SIZE];
    uint32_t seed;
} Departed;

/* The battle that has been begun and not yet settled. */
typedef struct {
    const Encounter *encounter;      /* NULL if there is none */
    char record[SORTIE_RECORD_SIZE]; /* the name of its replay's file, if it has one */
    char map[ID_SIZE]; /* the id of the map that it was begun on; empty if that is not known */
} Sortie;

/* What is remembered of a stop, besides a win. See campaign/road.h. */
typedef enum {
    MARK_NONE,
    MARK_PLAYED,
    MARK_PASSED_OVER,
    MARK_LEFT_BEHIND, /* a required battle that was added behind the party, which need not go back
                       */
} StopMark;

/* A scene that a choice has led to, and the stop at which that began. Both NULL if there is none.
 */
typedef struct {
    const Stop *stop;
    const SceneRow *scene;
} Visit;

/* A scene that was played. See campaign/journal.h. */
typedef struct {
    char scene[ID_SIZE];
    char choice[ID_SIZE]; /* empty if there was none to take */
    char hero[NAME_SIZE]; /* who tried it; may be empty */
    int16_t wins;         /* battles won by then */
    int8_t chance;
    int8_t roll; /* 1 to 100, which succeeds up to the chance; 0 if there was no check */
    bool has_failed;
    bool is_assumed; /* it was added behind a saved party, and nobody chose */
} JournalEntry;

/* The battle that ended a run of One Life. */
typedef struct {
    char battle[ID_SIZE]; /* empty while the run lasts */
    char name[NAME_SIZE];
    char record[SORTIE_RECORD_SIZE]; /* as in Sortie */
    int round;                       /* 0 if it was given up */
    bool was_given_up;
    Status heroes[PARTY_MAX]; /* as it ended */
} Downfall;

typedef enum {
    EXPLOIT_FELLED,
    EXPLOIT_DEALT,
    EXPLOIT_HEALED,
    EXPLOIT_COUNT
} ExploitKind;

/* The most that one hero has done in one battle. See campaign/exploits.h. */
typedef struct {
    int amount;
    char hero[NAME_SIZE];
    char battle[NAME_SIZE]; /* its name */
} Exploit;

/* How a campaign is to be played. */
typedef struct {
    const CampaignRow *row; /* NULL for the catalogue's first */
    Difficulty difficulty;
    uint64_t seed;
    bool is_one_life;
} Outset;

typedef struct {
    const Catalogue *catalogue;
    const CampaignRow *row;
    bool is_one_life;     /* no battle is fought twice, and one that is not won ends the run */
    bool has_master_foes; /* otherwise the tactical player leads them */
    Difficulty difficulty;
    int32_t seed;
    int rolls; /* made in camp so far; each has a stream of its own */

    Party party;
    Vigour vigours[PARTY_MAX];
    int gold; /* a debt when negative */
    int rations;
    int stash_count;
    Find stash[STASH_MAX];

    int aside_count;
    Keepsake aside[CAMPAIGN_ASIDE_MAX];

    int battles_fought;
    int victories; /* each brings new recruits */
    int departed_count;
    Departed departed[DEPARTED_MAX]; /* the latest, since the last victory */
    const Encounter *road;           /* the battle that comes before any camp; NULL when in camp */
    Sortie sortie;
    Visit visit;
    Downfall downfall;
    Exploit exploits[EXPLOIT_COUNT];
    Facts facts; /* set by its wins and its choices */
    int journal_count;
    JournalEntry journal[JOURNAL_MAX];
    uint8_t marks[CAMPAIGN_STOPS_MAX]; /* a StopMark for each of its row's stops */
    /* By its row's encounters. */
    bool is_won[CAMPAIGN_ENCOUNTERS_MAX];
    bool has_bonus[CAMPAIGN_ENCOUNTERS_MAX]; /* a win has met its bonus goal, and been paid */
} Campaign;

/* A campaign with nobody in it. `row` is as in Outset. Fails if it has no stops, or too many. */
bool campaign_clear(Campaign *campaign, const Catalogue *catalogue, const CampaignRow *row,
                    Error *error);

/* Copies the party, which starts rested and at the campaign's score, with the perks and spells of
 * that level. It has the campaign's gold, or if that is blank what is left of its purse. */
bool campaign_begin(Campaign *campaign, const Catalogue *catalogue, const Party *party,
                    Outset outset, Error *error);

/* The same with the party of another, which must be finished. It keeps its gear and its stash. */
bool campaign_go_on(Campaign *campaign, const Campaign *finished, Outset outset, Error *error);

/* NULL unless one of its battles has that very id. */
const Encounter *campaign_encounter(const Campaign *campaign, const char *id);

bool campaign_has_won(const Campaign *campaign, const Encounter *encounter);
bool campaign_has_bonus(const Campaign *campaign, const Encounter *encounter);
int campaign_wins(const Campaign *campaign);

/* Whether its road has come to an end, and whether its One Life has. */
bool campaign_is_finished(const Campaign *campaign);

static inline bool campaign_is_lost(const Campaign *campaign)
{
    return campaign->downfall.battle[0] != '\0';
}

/* These look only at battles, and as the facts now stand; campaign/road.h has the scenes too.
 * The first required one that is still to be won, or NULL. */
const Encounter *campaign_frontier(const Campaign *campaign);

/* The required battle to fight now: the frontier, or the start of the run that leads to it. */
const Encounter *campaign_next_required(const Campaign *campaign);

/* That of the road's frontier, or else the one in which it ended. */
const Chapter *campaign_chapter(const Campaign *campaign);

/* The required battle that follows this one with no camp between, or NULL. */
const Encounter *campaign_sequel(const Campaign *campaign, const Encounter *encounter);

/* Whether it is open or won. */
bool campaign_has_reached(const Campaign *campaign, const Encounter *encounter);

/* These fail with the reason why not. Between battles is on the road or in camp, with the
 * run not lost. At liberty is that, and in no scene. */
bool campaign_can_fight(const Campaign *campaign, const Encounter *encounter, Error *error);
bool campaign_is_between_battles(const Campaign *campaign, Error *error);
bool campaign_is_at_liberty(const Campaign *campaign, Error *error);
bool campaign_is_in_camp(const Campaign *campaign, Error *error);

/* Leaves a run for camp. It must then be fought again from its first battle, which One Life
 * does not allow. */
bool campaign_fall_back(Campaign *campaign, Error *error);

/* For the battles still to be begun. */
bool campaign_set_difficulty(Campaign *campaign, Difficulty difficulty, Error *error);

/* `hero` is a place in the party, here and throughout this folder. */
Reckoning campaign_reckoning(const Campaign *campaign, int hero);

static inline bool status_needs_temple(Status status)
{
    return status >= STATUS_DEAD && status <= STATUS_DESTROYED;
}

static inline bool campaign_stands(const Campaign *campaign, int hero)
{
    return campaign->vigours[hero].status == STATUS_STANDING;
}

static inline const HeroRules *campaign_rules(const Campaign *campaign)
{
    return &campaign->catalogue->heroes.rules;
}

/* Whether any standing hero has the skill. */
bool campaign_has_skill(const Campaign *campaign, Skill skill);

/* Returned by value, so that `gold_text(price).text` can be an argument. */
typedef struct {
    char text[ID_SIZE];
} GoldText;

/* "1,250 gold" */
GoldText gold_text(int gold);

/* Adds to the purse or takes from it, within GOLD_MAX either way. */
void campaign_add_gold(Campaign *campaign, int64_t gold);

#endif

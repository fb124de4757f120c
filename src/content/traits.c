#include "content/traits.h"

/* clang-format off */
static const char *const tags[] = {
    "physical", "fire", "cold", "lightning", "acid", "ghosthit", "drain", "force",
    "poison", "paralysis", "sleep", "charm", "fear", "feeble", "disease", "blindness", "curse",
    "gaze", "breath", "heat", "magic", "pierce",
    "minor", "weapon", "missile", "plain", "weak", "mighty", "saved",
};

static const char *const flags[] = {
    "person", "monster", "elf", "good", "evil", "plant",
    "ranger_damage", "dwarf_to_hit", "gnome_to_hit", "dwarf_gnome_defense", "gnome_defense",
    "dragon_slayer", "frost_brand", "flame_tongue_1", "flame_tongue_2", "flame_tongue_3",
    "dispel_evil", "pure_cleric", "pure_mage", "steadfast", "demo", "ranger", "climber", "woodsman",
    "unarmoured",
};

static const char *const states[] = {
    "helpless", "idle", "rooted", "silenced", "witless", "invisible", "sees_invisible", "blinks",
    "displaced", "mirrored", "hasted", "slowed", "charmed", "afraid", "berserk", "weakened",
    "exposed", "bound", "fragile", "mirror", "reflectable", "holy", "unholy", "hidden", "pacified",
    "taunted", "covered", "unwary", "summoned", "steady", "nimble",
};

static const char *const circumstances[] = {
    "bloodied", "guarding", "first_round",
    "melee", "ranged", "free_attack", "guard_blow", "behind", "flanked",
    "foe_wide", "foe_bloodied", "foe_unready", "shield", "two_hands", "unarmed", "still",
    "beside_friend",
};

static const char *const statuses[STATUS_COUNT] = {
    "standing", "unconscious", "dying", "dead", "poisoned", "stone", "destroyed", "fled",
    "surrendered",
};
/* clang-format on */

static const char *const saves[] = {"none", "poison", "petrify", "wand", "breath", "spell"};
static const char *const footprints[] = {"1x1", "2x1", "1x2", "2x2"};

const Vocabulary tag_words = VOCABULARY(tags);
const Vocabulary flag_words = VOCABULARY(flags);
const Vocabulary state_words = VOCABULARY(states);
const Vocabulary circumstance_words = VOCABULARY(circumstances);
const Vocabulary save_words = VOCABULARY(saves);
const Vocabulary status_words = VOCABULARY(statuses);
const Vocabulary footprint_words = VOCABULARY(footprints);

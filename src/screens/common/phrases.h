/* The short phrases that the battle's panels and cards share. Each is returned by value, so that
 * `phrase_x(...).text` can be an argument. */
#ifndef SCREENS_COMMON_PHRASES_H
#define SCREENS_COMMON_PHRASES_H

#include "rules/spell_forecast.h"
#include "ui/theme.h"

typedef struct {
    char text[3 * NAME_SIZE];
} Phrase;

static inline Tone side_tone(Side side)
{
    return side == SIDE_FIRST ? TONE_PARTY : TONE_FOE;
}

static inline const char *side_title(Side side)
{
    return side == SIDE_FIRST ? "First side" : "Second side";
}

/* In its side's colour. */
Phrase phrase_name(const Battle *battle, CreatureId who);

/* "35%". Only what is certain is 0% or 100%. */
Phrase phrase_chance(double chance);

/* "6 to 21", or "7". */
Phrase phrase_damage(DamageRange range);

/* Halves as a number: movement points as squares, or a rate as attacks. "4½". */
Phrase phrase_halves(int halves);

/* "Dying", "Turned to stone". */
const char *status_name(Status status);

/* What an ability costs, or how many uses are left: "12 mana", "3 left". */
Phrase phrase_cost(const Battle *battle, CreatureId who, int ability);

/* "Loses the turn (Held)." The setback must be of some kind. */
Phrase phrase_setback(const Battle *battle, CreatureId who, Setback setback);

/* Whether its two sets of dice differ. */
bool weapon_minds_size(const WeaponSet *set);

/* Whether a spell would catch an ally for whom it is not meant. */
bool victim_is_friendly_fire(const VictimForecast *victim, const Spell *spell);

#endif

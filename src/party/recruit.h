/* The changes that party creation makes to a hero. Each leaves it fit to save and to fight. */
#ifndef PARTY_RECRUIT_H
#define PARTY_RECRUIT_H

#include "party/party.h"

/* A fresh roll at the starting score, in the class that changes it least, with that class's kit and
 * the suggested perks. Fails only if a mod has left no class that a roll can suit. */
bool recruit_new(const Catalogue *catalogue, PartyRules rules, Random *random, Hero *hero,
                 Error *error);

/* Fails, changing nothing, if the roll is not allowed or does not suit the hero's class. */
bool recruit_set_roll(Hero *hero, Roll roll, Error *error);

/* A fresh roll, arranged for the hero's class. Fails as recruit_set_roll does. */
bool recruit_reroll(Hero *hero, Random *random, Error *error);

/* Gear that the player chose is kept if the new class allows it; the rest follows the new kit,
 * and so do the spells and perks. Fails, changing nothing, if the class is refused. */
bool recruit_set_class(const Catalogue *catalogue, PartyRules rules, Hero *hero,
                       const HeroClass *hero_class, Error *error);

/* The same, after arranging the roll for the class. */
bool recruit_arrange(const Catalogue *catalogue, PartyRules rules, Hero *hero,
                     const HeroClass *hero_class, Error *error);

/* Fills each slot with any common item that the hero can use. */
void recruit_random_gear(const Catalogue *catalogue, PartyRules rules, Hero *hero, Random *random);

/* Brings the pack into line with the hero's level, skills and armour. */
void recruit_repack(const Catalogue *catalogue, PartyRules rules, Hero *hero);

/* One that nobody in the party has, while there are any left. */
const char *recruit_random_name(const Catalogue *catalogue, const Party *party, bool is_woman,
                                Random *random);

#endif

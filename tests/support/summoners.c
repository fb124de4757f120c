#include "support/summoners.h"

const char SUMMONER_FLAGS[] = "id,name,text\n"
                              "undead,Undead,It has been dead before.\n";

const char SUMMONER_MONSTERS[] =
    "id,like,name,hp,flags,affects,spells,gear\n"
    "bones,monkey,Bones,6,\"monster, undead\",,,\n"
    "crier,bar-patron,Crier,40,,cries-for-help,,\n"
    "ooze,monkey,Ooze,4,,splits,,\n"
    "herald,monkey,Herald,8,,heralds,,\n"
    "gravecaller,bar-patron,Gravecaller,30,,,\"raise-bones (3), menagerie, banish\",\n"
    "hornblower,bar-patron,Hornblower,30,,,,horn\n"
    "hexer,bar-patron,Hexer,30,,,hex (2),\n";

const char SUMMONER_SPELLS[] =
    "id,name,school,level,priority,range,shape,whom,only,effects\n"
    "raise-bones,Raise Bones,mage,1,7,6,point,,,summon 2 monster=bones rounds=3\n"
    "some-bones,Some Bones,mage,1,7,,self,,,summon 1d3+1 monster=bones\n"
    "menagerie,Menagerie,mage,1,7,9,point,,,summon monster=wyvern; summon monster=ogre; "
    "summon monster=worg; summon monster=Monkey\n"
    "raise-ooze,Raise Ooze,mage,1,7,6,point,,,summon monster=ooze\n"
    "banish,Banish,cleric,1,7,9,one,enemies,undead,kill status=destroyed\n"
    "unmake,Unmake,mage,1,0,20,one,,,dispel 100\n"
    "beguile,Beguile,mage,1,0,20,one,enemies,,grant affect=charmed\n"
    "smite,Smite,mage,1,0,30,one,,,damage 500\n"
    "prick,Prick,mage,1,0,30,one,,,damage 1\n"
    "hex,Hex,mage,1,7,12,one,enemies,,grant 3 affect=cries-for-help\n";

const char SUMMONER_AFFECTS[] =
    "id,name,effects\n"
    "cries-for-help,Cries for help,hurt: summon 2 monster=fighting-dog\n"
    "splits,Splits,felled: summon 2 monster=ooze\n"
    "heralds,Heralds,start: summon 3 monster=herald\n";

const char SUMMONER_ITEMS[] = "id,like,name,spell,charges\n"
                              "horn,wand-of-magic-missiles,Horn,some-bones,2\n";

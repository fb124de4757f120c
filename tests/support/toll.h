/* A small campaign with an optional scene, a fork and two endings, as the tables of a mod. */
#ifndef SUPPORT_TOLL_H
#define SUPPORT_TOLL_H

#define TOLL_CAMPAIGN                                                                              \
    "campaigns.csv", "id,name,order,score,gold\ntoll,The Toll,1,0,60\n", "chapters.csv",           \
        "id,name,campaign,number,shop,closing\nriver,The River,toll,1,flame-tongue,Across.\n"

#define TOLL_SCENES                                                                                \
    "scenes.csv", "id,name,chapter,order,optional,ending,needs,speaker,text\n"                     \
                  "well,The Well,river,5,yes,,,thief,It glints.\n"                                 \
                  "bridge,The Bridge,river,10,,,,ogre,Fifty.\n"                                    \
                  "ducked,In the River,,,,,,,Cold.\n"                                              \
                  "dry,Dry Boots,river,40,,yes,paid,,Poor.\n"                                      \
                  "wet,Wet Boots,river,50,,yes,,,Proud.\n"

#define TOLL_CHOICES                                                                               \
    "choices.csv",                                                                                 \
        "id,scene,text,needs,requires,check,difficulty,success,failure,failure_text\n"             \
        "climb,well,Climb.,,,,,gold 20; item 2 potion-of-healing; score 7; set rope,,\n"           \
        "jump,well,Jump.,,,,,wound 50d20,,\n"                                                      \
        "pay,bridge,Pay.,,,,,gold -50; set paid,,\n"                                               \
        "talk,bridge,Talk.,,,cha,20,set paid,wound 2; gold -500; next ducked,Splash.\n"            \
        "sing,bridge,Sing.,,\"singing, wraith, flame-tongue\",,,set paid,,\n"                      \
        "swing,bridge,Swing.,rope,,stealing,,set paid,,\n"                                         \
        "wade,bridge,Wade.,,,,,,,\n"

#define TOLL_BATTLES                                                                               \
    "encounters.csv", "id,name,chapter,order,level,place,map,needs,foes,award\n"                   \
                      "bank,The Bank,river,20,1,550 400,open,paid,2 bar-patron,500\n"              \
                      "reeds,The Reeds,river,30,1,550 650,open,not paid,fighting-dog,500\n"

#define TOLL TOLL_CAMPAIGN, TOLL_SCENES, TOLL_CHOICES, TOLL_BATTLES

#endif

#include "support/autoplay.h"

void autoplay_turn(AiKind kind, CreatureId who)
{
    scene_turn(who);
    const Battle *battle = scene_battle();
    const int round = battle->round;
    while (!battle_is_over(battle) && battle->round == round &&
           scene_creature(who)->initiative > 0) {
        const Command command = battle->active == who ? ai_decide(kind, scene_referee())
                                                      : (Command){.kind = COMMAND_END_TURN};
        assert_int_equal(scene_submit(command), ALLOWED);
    }
}

CreatureId autoplay_target(CreatureId who)
{
    if (scene_count(EVENT_ATTACKED, who) == 0) {
        return NONE;
    }
    return scene_event(EVENT_ATTACKED, who, 0)->attacked.target;
}

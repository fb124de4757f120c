/* What every kind of preview starts from: the turn, what is allowed in it, and a walk. */
#include "screens/battle/preview.h"

enum {
    ANY_DISTANCE = INT16_MAX,
};

void previewer_begin(Previewer *previewer, const Battle *battle)
{
    const bool is_same_turn = previewer->battle.setup == battle->setup &&
                              previewer->who == battle->active &&
                              previewer->battle.round == battle->round;
    const int chosen = previewer->intent.set;
    const bool throws = is_same_turn && previewer->intent.throws;
    battle_copy(&previewer->battle, battle);
    previewer->who = battle->active;
    const Creature *creature = previewer_creature(previewer);
    const bool keeps_set = is_same_turn && previewer_check_set(previewer, chosen) == ALLOWED;
    previewer->intent = (Intent){.set = keeps_set ? chosen : creature->set,
                                 .throws = throws,
                                 .ability = creature->casting,
                                 .skill = NONE};
    previewer->sides.target = NONE;
    reach_compute(&previewer->reach, &previewer->battle, previewer->who);
    flood_fill(&previewer->far, &previewer->battle, previewer->who, ROUTE_SHORTEST, ANY_DISTANCE,
               NULL, NULL);
    previewer_list_usables(previewer);
}

Refusal previewer_check_set(const Previewer *previewer, int set)
{
    if (set == previewer_creature(previewer)->set) {
        return ALLOWED;
    }
    return command_check(&previewer->battle, &(Command){.kind = COMMAND_SWITCH, .index = set});
}

Refusal previewer_check(const Previewer *previewer, const Command *command)
{
    Battle armed;
    battle_copy(&armed, &previewer->battle);
    battle_apply(&armed, &(Event){.kind = EVENT_SWITCHED,
                                  .who = previewer->who,
                                  .switched = {(int16_t)previewer->intent.set, true}});
    return command_check(&armed, command);
}

/* The odds of a blow struck at the mover are those of the square on which it will then be. */
static AttackForecast forecast_reaction(const Previewer *previewer, Hazard hazard)
{
    const Command *move = &previewer->preview.move;
    Event step = {.kind = EVENT_STEPPED, .who = previewer->who};
    step.stepped.to = previewer_creature(previewer)->body.at;
    step.stepped.facing = previewer_creature(previewer)->facing;
    for (int i = 0; i < hazard.step + (hazard.occasion == OCCASION_GUARD); i++) {
        step.stepped.facing = (Direction)move->steps[i];
        step.stepped.to = square_step(step.stepped.to, step.stepped.facing);
    }
    Battle then;
    battle_copy(&then, &previewer->battle);
    battle_apply(&then, &step);
    Attack attack = attack_now(&then, hazard.attacker, previewer->who);
    attack.occasion = hazard.occasion;
    return forecast_attack(&then, attack);
}

void preview_walk(Previewer *previewer, Square to)
{
    Preview *preview = &previewer->preview;
    preview->move = reach_path(&previewer->reach, to);
    preview->destination = to;
    preview->cost = reach_cost(&previewer->reach, to);
    preview_risks(previewer);
}

void preview_risks(Previewer *previewer)
{
    Preview *preview = &previewer->preview;
    Hazard hazards[PREVIEW_HAZARDS_MAX];
    preview->risk_count = move_hazards(&previewer->battle, previewer->who, &preview->move, hazards,
                                       PREVIEW_HAZARDS_MAX);
    for (int i = 0; i < preview->risk_count; i++) {
        preview->risks[i].hazard = hazards[i];
        if (hazards[i].attacker != NONE) {
            preview->risks[i].forecast = forecast_reaction(previewer, hazards[i]);
        }
    }
}

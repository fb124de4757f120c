#include "ai/mind.h"

Command mind_stand_fast(const Mind *mind)
{
    const Command guard = command_of(COMMAND_GUARD, 0);
    return mind_allows(mind, guard) ? guard : command_of(COMMAND_END_TURN, 0);
}

Command mind_cast(const Mind *mind, const Casting *casting)
{
    if (mind->self->casting == NONE &&
        ability_delay(mind->battle, mind->who, casting->ability) > 0) {
        return command_of(COMMAND_BEGIN_SPELL, casting->ability);
    }
    return (Command){.kind = COMMAND_CAST, .index = casting->ability, .aim = casting->aim};
}

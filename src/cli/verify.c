#include "cli/commands.h"
#include "store/replay_verify.h"

static json_t *verdict_json(const Verdict *verdict)
{
    const int winner = verdict->outcome.winner;
    return json_pack(
        "{s:b, s:o, s:i, s:i, s:i, s:s, s:b, s:o}", "complete", verdict->is_complete, "winner",
        winner == NONE ? json_null() : json_integer(winner), "rounds", verdict->outcome.rounds,
        "commands", verdict->command_count, "events", verdict->event_count, "hash",
        call_hash_text(verdict->hash).text, "resimulated", verdict->is_resimulated, "difference",
        verdict->is_resimulated ? json_null() : console_json_text(verdict->difference.message));
}

static void print_verdict(const Verdict *verdict, const Console *console)
{
    const ReplayOutcome *outcome = &verdict->outcome;
    if (verdict->command_count > 0) {
        console_say(console, "%s, %s\n", replay_title(&verdict->facts).text, verdict->facts.date);
    }
    if (!verdict->is_complete) {
        console_say(console, "Unfinished or cut short: it plays as far as round %d.\n",
                    outcome->rounds);
    } else if (outcome->winner == NONE) {
        console_say(console, "Complete: a draw in round %d.\n", outcome->rounds);
    } else {
        console_say(console, "Complete: won by %s in round %d.\n",
                    verdict->facts.sides[outcome->winner].name, outcome->rounds);
    }
    console_say(console, "%d command%s and %d event%s. Hash: %s.\n", verdict->command_count,
                plural(verdict->command_count), verdict->event_count, plural(verdict->event_count),
                call_hash_text(verdict->hash).text);
    if (verdict->is_resimulated) {
        console_say(console, "Re-simulated: today's rules give the same events.\n");
    } else {
        console_say(console, "Not re-simulated: %s.\n", verdict->difference.message);
    }
}

CliStatus command_verify(const Call *call)
{
    Verdict verdict;
    Error error;
    if (!replay_verify(call->operands[0], call->catalogue, &verdict, &error)) {
        return console_fail(call->console, &error);
    }
    if (call->is_json) {
        return console_json(call->console, verdict_json(&verdict));
    }
    print_verdict(&verdict, call->console);
    return CLI_DONE;
}

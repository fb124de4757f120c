#include "review/review.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "store/replay_file.h"
#include "store/replay_verify.h"

#include <math.h>

typedef struct {
    const Replay *replay;
    const Findings *findings;
    bool is_current;
    Error difference; /* why it is not */
} Report;

static json_t *chances_json(const Findings *findings)
{
    json_t *list = json_array();
    for (const Swing *swing = findings->swings; swing < findings->swings + findings->swing_count;
         swing++) {
        json_array_append_new(list,
                              json_pack("{s:i, s:i, s:f, s:f, s:f}", "command", swing->command,
                                        "round", swing->round, "chance", swing->chance, "choice",
                                        swing->choice, "luck", swing->luck));
    }
    return list;
}

static json_t *mistakes_json(const Report *report)
{
    json_t *list = json_array();
    for (int i = 0; i < report->findings->mistake_count; i++) {
        const Mistake *mistake = &report->findings->mistakes[i];
        const Swing *swing = &report->findings->swings[mistake->swing];
        json_array_append_new(
            list, json_pack("{s:i, s:i, s:i, s:o, s:o, s:o, s:f}", "command", swing->command,
                            "round", swing->round, "side", (int)swing->side, "who",
                            console_json_text(setup_name(report->replay->setup, swing->who).text),
                            "played", console_json_text(mistake->played_words.text), "better",
                            console_json_text(mistake->better_words.text), "loss", mistake->loss));
    }
    return list;
}

static json_t *report_json(const Report *report)
{
    const Findings *findings = report->findings;
    json_t *turning_points = json_array();
    for (int i = 0; i < findings->turning_point_count; i++) {
        json_array_append_new(turning_points,
                              json_integer(findings->swings[findings->turning_points[i]].command));
    }
    return json_pack(
        "{s:o, s:f, s:[f, f], s:[f, f], s:o, s:o, s:b, s:o}", "chances", chances_json(findings),
        "luck", findings->luck, "play", findings->play[SIDE_FIRST], findings->play[SIDE_SECOND],
        "margins", findings->margins[SIDE_FIRST], findings->margins[SIDE_SECOND], "turning_points",
        turning_points, "mistakes", mistakes_json(report), "whole", findings->is_whole,
        "difference",
        report->is_current ? json_null() : console_json_text(report->difference.message));
}

static void print_chance(const Console *console, const char *when, double chance)
{
    static const char BAR[] = "########################################";
    console_say(console, "  %-9s %3.0f%% %.*s\n", when, 100 * chance,
                (int)lround(chance * (sizeof BAR - 1)), BAR);
}

static void print_chart(const Report *report, const Console *console)
{
    const Findings *findings = report->findings;
    const Swing *last = &findings->swings[findings->swing_count - 1];
    console_say(console, "\nThe chance of side 1, %s, to win:\n",
                report->replay->facts.sides[SIDE_FIRST].name);
    print_chance(console, "Opening", findings->swings[0].chance);
    for (const Swing *swing = findings->swings + 1; swing < last; swing++) {
        if (swing->round != swing[-1].round) {
            char when[NAME_SIZE];
            text_format(when, sizeof when, "Round %d", swing->round);
            print_chance(console, when, swing->chance);
        }
    }
    print_chance(console, "End", last->chance);
}

static void print_turning_points(const Report *report, const Console *console)
{
    const Findings *findings = report->findings;
    console_say(console, "%s", findings->turning_point_count > 0 ? "\nTurning points:\n" : "");
    for (int i = 0; i < findings->turning_point_count; i++) {
        const Swing *swing = &findings->swings[findings->turning_points[i]];
        console_say(console, "  Round %d, %s: from %.0f%% to %.0f%% (choice %+ld, dice %+ld)\n",
                    int_max(swing->round, 1), swing_name(report->replay->setup, swing).text,
                    100 * swing->chance, 100 * swing[1].chance, lround(100 * swing->choice),
                    lround(100 * swing->luck));
    }
}

static void print_mistakes(const Report *report, const Console *console)
{
    const Findings *findings = report->findings;
    console_say(console, "\n%s\n",
                findings->mistake_count > 0 ? "The worst choices, against the best that were found:"
                                            : "No choice was worse than another beyond doubt.");
    for (int i = 0; i < findings->mistake_count; i++) {
        const Mistake *mistake = &findings->mistakes[i];
        const Swing *swing = &findings->swings[mistake->swing];
        console_say(
            console,
            "  Round %d, %s, of side %d: lost %.0f points\n    Played: %s\n    Better: %s\n",
            swing->round, setup_name(report->replay->setup, swing->who).text, swing->side + 1,
            100 * mistake->loss, mistake->played_words.text, mistake->better_words.text);
    }
}

static void print_report(const Report *report, const Console *console)
{
    const ReplayFacts *facts = &report->replay->facts;
    console_say(console, "%s, %s\n", replay_title(facts).text, facts->date);
    if (!report->is_current) {
        console_say(console, "Reviewed from its own rows, by today's rules: %s.\n",
                    report->difference.message);
    }
    print_chart(report, console);
    print_turning_points(report, console);
    if (!report->findings->is_whole) {
        console_say(console, "\nStopped before the choices were all judged.\n");
        return;
    }
    console_say(console, "\nAgainst what the tactical player would have chosen:\n");
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        console_say(console, "  Side %d, %s: %s\n", side + 1, facts->sides[side].name,
                    findings_verdict(report->findings, side, false).text);
    }
    print_mistakes(report, console);
}

CliStatus command_review(const Call *call)
{
    Error error;
    Replay *replay = replay_load(call->operands[0], NULL, &error);
    if (replay == NULL) {
        return console_fail(call->console, &error);
    }
    Review *review =
        review_new(replay, options_int(call->options, OPTION_EFFORT, REVIEW_THOROUGHNESS),
                   call->options->numbers[OPTION_SEED]);
    CliStatus status = CLI_DONE;
    if (review == NULL) {
        status = console_fail(call->console, &(Error){"out of memory"});
    } else {
        ProgressBar bar;
        review_run(review, options_int(call->options, OPTION_THREADS, platform_core_count()),
                   progress_bar_start(&bar, call->console));
        progress_bar_finish(&bar);
        Report report = {.replay = replay, .findings = review_findings(review)};
        report.is_current = replay_is_current(replay, call->catalogue, &report.difference);
        if (call->is_json) {
            status = console_json(call->console, report_json(&report));
        } else {
            print_report(&report, call->console);
        }
    }
    review_free(review);
    replay_free(replay);
    return status;
}

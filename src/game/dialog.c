#include "game/dialog.h"

#include "base/text.h"
#include "game/stack.h"
#include "ui/state.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    NARROW_WIDTH = 480,
    WIDE_WIDTH = 860,
    NARROW_TEXT_HEIGHT_MAX = 160,
    TEXT_HEIGHT_MAX = 440,
    PADDING = 26,
    GAP = 14,
    TITLE_HEIGHT = 32,
    TEXT_BOX_HEIGHT = 42,
    BUTTON_HEIGHT = 42,
    BUTTON_WIDTH = 130,
    GOLD_BUTTON_SPARE = 100, /* Round its label, for the key cap and padding. */
};

enum {
    AGREE = 1,
    CANCEL,
    EDIT
};

typedef struct {
    char title[ERROR_SIZE];
    char *text;
    char verb[NAME_SIZE];
    const char *refusal;
    Activation answer;  /* A message has no action in it. */
    Deed *deed;         /* In place of an answer. */
    int characters_max; /* Only a prompt has any. */
    char typed[EDITOR_TEXT_SIZE];
} Dialog;

static bool is_blank(const char *text)
{
    return text[strspn(text, " ")] == '\0';
}

static void describe_buttons(const Dialog *dialog, Ui *ui, Box strip)
{
    const int width = ui_text_width(ui, TYPE_BOLD_16, dialog->verb) + GOLD_BUTTON_SPARE;
    const Box box = box_cut_right(&strip, int_max(width, BUTTON_WIDTH), GAP);
    Widget *agree = ui_gold_button(ui, box, dialog->verb, KEY_ENTER, AGREE);
    agree->is_default = dialog->characters_max == 0;
    if (dialog->characters_max > 0 && is_blank(dialog->typed)) {
        agree->disabled = "Type something first";
    }
    if (dialog->answer.action != ACTION_NONE || dialog->deed != NULL) {
        ui_button(ui, box_cut_right(&strip, BUTTON_WIDTH, 0), dialog->refusal, KEY_ESCAPE, CANCEL);
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Dialog *dialog = state;
    const char *text = dialog->text != NULL ? dialog->text : "";
    const bool is_long =
        ui_text_height(ui, TYPE_TEXT_16, text, NARROW_WIDTH) > NARROW_TEXT_HEIGHT_MAX;
    const int width = is_long ? WIDE_WIDTH : NARROW_WIDTH;
    const int text_height = int_min(ui_text_height(ui, TYPE_TEXT_16, text, width), TEXT_HEIGHT_MAX);
    const int text_box_height = dialog->characters_max > 0 ? TEXT_BOX_HEIGHT + GAP : 0;
    const int height = TITLE_HEIGHT + text_height + text_box_height + BUTTON_HEIGHT + 3 * GAP;

    Box rest = box_centred(ui_bounds(ui), width, height);
    ui_add(ui, WIDGET_PANEL, box_inset(rest, -PADDING, -PADDING));
    ui_label(ui, box_cut_top(&rest, TITLE_HEIGHT, GAP), STYLE(TITLE_24, GOLD, LEFT), "%s",
             dialog->title)
        ->may_cut = true;
    ui_scrolling_text(ui, box_cut_top(&rest, text_height, GAP), 0, STYLE(TEXT_16, PLAIN, LEFT),
                      text);
    if (dialog->characters_max > 0) {
        Widget *text_box = ui_text_box(ui, box_cut_top(&rest, TEXT_BOX_HEIGHT, 0), dialog->typed,
                                       dialog->characters_max, EDIT);
        text_box->is_default = true;
    }
    describe_buttons(dialog, ui, box_cut_bottom(&rest, BUTTON_HEIGHT, 0));
}

static void act(void *state, Game *game, const Activation *activation)
{
    Dialog *dialog = state;
    if (activation->action == EDIT) {
        text_copy(dialog->typed, sizeof dialog->typed, activation->text);
    } else if (activation->action == AGREE && dialog->deed != NULL) {
        screen_close(game);
        dialog->deed(game);
    } else if (activation->action == AGREE && dialog->answer.action != ACTION_NONE) {
        dialog->answer.text = text_trim(dialog->typed);
        screen_answer(game, dialog->answer);
    } else {
        screen_close(game);
    }
}

static void release(void *state)
{
    free(((Dialog *)state)->text);
}

static const ScreenType DIALOG = {
    .name = "dialog",
    .state_size = sizeof(Dialog),
    .is_overlay = true,
    .describe = describe,
    .act = act,
    .release = release,
};

void dialog_prompt(Game *game, Question question, const char *initial, int characters_max)
{
    Dialog *dialog = screen_push(game, &DIALOG);
    if (dialog == NULL) {
        return;
    }
    text_copy(dialog->title, sizeof dialog->title, question.title);
    dialog->text = question.text != NULL ? strdup(question.text) : NULL;
    text_copy(dialog->verb, sizeof dialog->verb, question.verb);
    dialog->refusal = "Cancel";
    dialog->answer = (Activation){.action = question.action, .argument = question.argument};
    dialog->characters_max = characters_max;
    text_copy(dialog->typed, sizeof dialog->typed, initial);
}

void dialog_confirm(Game *game, Question question)
{
    dialog_prompt(game, question, "", 0);
}

void dialog_confirm_deed(Game *game, Question question, Deed *deed)
{
    if (screen_top_type(game) == &DIALOG && ((Dialog *)screen_top_state(game))->deed != NULL) {
        screen_close(game);
    }
    const void *beneath = screen_top_state(game);
    dialog_confirm(game, question);
    if (screen_top_state(game) != beneath) {
        ((Dialog *)screen_top_state(game))->deed = deed;
    }
}

void dialog_offer(Game *game, Question question)
{
    dialog_confirm(game, question);
    if (screen_top_type(game) == &DIALOG) {
        ((Dialog *)screen_top_state(game))->refusal = "Close";
    }
}

void dialog_message(Game *game, const char *title, const char *text)
{
    dialog_confirm(game, (Question){.title = title, .text = text, .verb = "OK"});
}

void dialog_failure(Game *game, const char *title, const char *reason, const char *advice)
{
    char text[2 * ERROR_SIZE];
    text_copy(text, sizeof text, reason);
    /* A file's name is left as it is, at either end. */
    const size_t letters = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    if (text[letters] == ' ') {
        text[0] = (char)toupper((unsigned char)text[0]);
    }
    const char *last_word = strrchr(text, ' ');
    if (last_word != NULL && strpbrk(last_word, "/.?") == NULL) {
        text_append(text, sizeof text, ".");
    }
    if (advice != NULL) {
        text_append(text, sizeof text, "\n\n%s", advice);
    }
    dialog_message(game, title, text);
}

void dialog_show_folder(Game *game, const char *folder)
{
    const Host *host = &game->host;
    if (host->show_folder != NULL && host->show_folder(folder)) {
        screen_notice(game, "Opening %s", folder);
    } else {
        dialog_message(game, "No file manager could show this folder", folder);
    }
}

#include "screens/common/hero_strip.h"

#include "screens/common/perk_order.h"

enum {
    CARD_GAP = 8,
    FIGURE_WIDTH = 70,
    LINE_HEIGHT = 20,
    LINES = 3,
    CAP_SIZE = 22,
    MARK_SIZE = 20,
};

/* Returns the room for text beside the figure. */
static Box card_parts(Box card, Box *figure)
{
    Box rest = box_inset(card, CARD_GAP, CARD_GAP);
    *figure = box_centred(box_cut_left(&rest, FIGURE_WIDTH, 2), FIGURE_WIDTH, rest.h - CARD_GAP);
    return box_centred(rest, rest.w, LINES * LINE_HEIGHT);
}

static void describe_hero(Ui *ui, Box card, Reckoning reckoning)
{
    const Hero *hero = reckoning.hero;
    Box figure;
    const Box text = card_parts(card, &figure);
    panel_figure(ui, figure, hero);
    ui_label(ui, box_row(text, 0, LINES, 0), STYLE(TITLE_16, PLAIN, LEFT), "%s", hero->name)
        ->may_cut = true;
    const bool is_long = ui_text_width(ui, TYPE_TEXT_14, hero->hero_class->name) > text.w;
    ui_label(ui, box_row(text, 1, LINES, 0),
             is_long ? STYLE(TEXT_12, MUTED, LEFT) : STYLE(TEXT_14, MUTED, LEFT), "%s",
             hero->hero_class->name)
        ->may_cut = true;
    ui_label(ui, box_row(text, 2, LINES, 0), STYLE(BOLD_12, PARTY, LEFT), "%d hp",
             reckon_hp(reckoning).total);
}

static void describe_empty(Ui *ui, Box card, int place, bool is_next, int action)
{
    static const Figure STRANGER = {.art = "warrior", .is_doll = true, .weapon = "sword"};
    Widget *widget = ui_choice(ui, WIDGET_CARD, card, action, place, false);
    widget->is_marked = true;
    widget->name = "Add a hero";
    widget->key = is_next ? 'c' : KEY_NONE;
    widget->skips_focus = !is_next;
    Box figure;
    const Box text = box_inset(card_parts(card, &figure), 0, LINE_HEIGHT / 2);
    ui_figure(ui, figure, &STRANGER)->is_dim = true;
    ui_label(ui, box_row(text, 0, 2, 0),
             (TextStyle){TYPE_BOLD_14, is_next ? TONE_PLAIN : TONE_FAINT, ALIGN_LEFT}, "%s",
             is_next ? "Add a hero" : "Empty");
    const Box below = box_row(text, 1, 2, 0);
    if (is_next) {
        ui_add(ui, WIDGET_KEY_CAP, (Box){below.x, below.y + 2, CAP_SIZE, CAP_SIZE})->key =
            widget->key;
    } else {
        ui_label(ui, below, STYLE(TEXT_12, FAINT, LEFT), "Place %d", place + 1);
    }
}

void hero_strip_describe(Ui *ui, Box box, const Catalogue *catalogue, const Party *party,
                         StripActions actions)
{
    for (int place = 0; place < PARTY_MAX; place++) {
        const Box card = box_column(box, place, PARTY_MAX, CARD_GAP);
        const Hero *hero = &party->heroes[place];
        if (place < party->count) {
            const Trainee trainee = {catalogue, party, NULL, place};
            Widget *widget =
                ui_choice(ui, WIDGET_CARD, card, actions.choose, place, place == actions.chosen);
            widget->name = hero->name;
            describe_hero(ui, card, trainee_reckoning(trainee));
            if (trainee_choices(trainee) > 0) {
                widget->tooltip = "Has a perk to choose.";
                ui_icon(ui, (Box){card.x + CARD_GAP, card.y + CARD_GAP, MARK_SIZE, MARK_SIZE},
                        "star");
            }
        } else if (actions.add != ACTION_NONE) {
            describe_empty(ui, card, place, place == party->count, actions.add);
        }
    }
    if (actions.chosen != NONE) {
        ui_shortcut(ui, '[', "The hero before", actions.choose,
                    (actions.chosen + party->count - 1) % party->count);
        ui_shortcut(ui, ']', "The hero after", actions.choose, (actions.chosen + 1) % party->count);
    }
}

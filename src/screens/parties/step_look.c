/* The hero's name, head and colours. */
#include "screens/parties/steps.h"

#include "view/looks.h"

enum {
    CONTROLS_WIDTH = 720,
    TEXT_BOX_HEIGHT = 44,
    SIDE_BUTTON_WIDTH = 190,
    HEAD_HEIGHT = 88,
    LABEL_WIDTH = 84,
    SWATCH_SIZE = 44,
    SWATCHES_WIDTH = 456,
};

enum {
    TYPE_NAME = FIRST_STEP_ACTION,
    PICK_NAME,
    CHOOSE_HEAD,
    TOGGLE_HEADGEAR,
    CHOOSE_DYE, /* with Palette * PALETTE_SIZE + the dye */
};

static int8_t *dye_in(Look *look, Palette palette)
{
    int8_t *const dyes[PALETTE_COUNT] = {
        [PALETTE_HAIR] = &look->hair,
        [PALETTE_SKIN] = &look->skin,
        [PALETTE_CLOTH] = &look->cloth,
        [PALETTE_ACCENT] = &look->accent,
    };
    return dyes[palette];
}

/* A class that is not a person is drawn with a head and a skin of its own. */
static const char *face_refusal(const Hero *hero, Ui *ui)
{
    return hero->hero_class->flags.own & FLAG_PERSON
               ? NULL
               : ui_format(ui, "A %s has a face of its own", hero->hero_class->name);
}

static void describe_name(const Draft *draft, Ui *ui, Box strip)
{
    const Box button = box_cut_right(&strip, SIDE_BUTTON_WIDTH, PANEL_GAP);
    Widget *text_box =
        ui_text_box(ui, strip, draft_name_text(draft), NAME_CHARACTERS_MAX, TYPE_NAME);
    text_box->tooltip = ui_format(ui, "Up to %d characters. Ctrl+V pastes.", NAME_CHARACTERS_MAX);
    text_box->name = "Hero's name";
    text_box->hint = draft_hero(draft)->name;
    text_box->key = 'e';
    ui_button(ui, button, "Another name", 'r', PICK_NAME)->tooltip = "Pick a name at random.";
}

static void describe_heads(const Hero *hero, Ui *ui, Box strip)
{
    Figure figure = {.art = "human", .is_doll = true, .look = hero->look};
    figure.look.is_bareheaded = true;
    const char *refusal = face_refusal(hero, ui);
    for (int head = 0; head < HEAD_COUNT; head++) {
        const Box box = box_column(strip, head, HEAD_COUNT, PANEL_SPACING);
        const bool is_chosen = refusal == NULL && head == hero->look.head % HEAD_COUNT;
        Widget *slot = ui_choice(ui, WIDGET_SLOT, box, CHOOSE_HEAD, head, is_chosen);
        slot->name = ui_format(ui, "Head %d", head + 1);
        slot->disabled = refusal;
        figure.look.head = (int8_t)head;
        const int side = box.w - 2 * PANEL_SPACING;
        Widget *portrait = ui_portrait(ui, box_centred(box, side, side), &figure, false);
        portrait->is_selected = is_chosen;
        portrait->is_dim = refusal != NULL;
    }
}

static void describe_palette(const Hero *hero, Ui *ui, Box strip, Palette palette)
{
    static const char *const names[PALETTE_COUNT] = {
        [PALETTE_HAIR] = "Hair",
        [PALETTE_SKIN] = "Skin",
        [PALETTE_CLOTH] = "Cloth",
        [PALETTE_ACCENT] = "Accent",
    };
    Look look = hero->look;
    const int chosen = *dye_in(&look, palette) % PALETTE_SIZE;
    ui_add(ui, WIDGET_WELL, strip);
    strip = box_inset(strip, PANEL_PADDING, 0);
    ui_label(ui, box_cut_left(&strip, LABEL_WIDTH, 0), STYLE(TITLE_20, PLAIN, LEFT), "%s",
             names[palette]);
    const char *refusal = face_refusal(hero, ui);
    if (refusal != NULL && (palette == PALETTE_HAIR || palette == PALETTE_SKIN)) {
        ui_label(ui, strip, STYLE(TEXT_16, FAINT, LEFT), "%s", refusal)->may_cut = true;
        return;
    }
    const Box swatches = box_cut_left(&strip, SWATCHES_WIDTH, 0);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const Dye dye = palette_dye(palette, i);
        const int side = int_min(SWATCH_SIZE, strip.h - 4);
        Widget *swatch = ui_choice(
            ui, WIDGET_SWATCH, box_centred(box_column(swatches, i, PALETTE_SIZE, 0), side, side),
            CHOOSE_DYE, (int)palette * PALETTE_SIZE + i, i == chosen);
        swatch->colour = dye.colour;
        swatch->name = ui_format(ui, "%s: %s", names[palette], dye.name);
    }
    ui_label(ui, strip, STYLE(TEXT_16, MUTED, RIGHT), "%s", palette_dye(palette, chosen).name);
}

static void describe(const Draft *draft, Ui *ui, Box box)
{
    const Hero *hero = draft_hero(draft);
    Box rest = panel_open(ui, WIDGET_PANEL, box_cut_left(&box, CONTROLS_WIDTH, PANEL_GAP));
    panel_title(ui, &rest, "Name", "Click it, or press E, to type");
    describe_name(draft, ui, box_cut_top(&rest, TEXT_BOX_HEIGHT, PANEL_PADDING));

    Box heading = box_cut_top(&rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING);
    ui_explained(ui_button(ui, box_cut_right(&heading, SIDE_BUTTON_WIDTH, 0),
                           hero->look.is_bareheaded ? "Show headgear" : "Hide headgear", 'h',
                           TOGGLE_HEADGEAR),
                 "It changes only the look.")
        ->disabled = hero->hero_class->is_hatless ? "This class wears none" : NULL;
    box_cut_top(&heading, PANEL_SPACING, 0);
    panel_title(ui, &heading, "Look", NULL);
    describe_heads(hero, ui, box_cut_top(&rest, HEAD_HEIGHT, PANEL_GAP));
    for (Palette palette = 0; palette < PALETTE_COUNT; palette++) {
        describe_palette(hero, ui, box_row(rest, (int)palette, PALETTE_COUNT, PANEL_SPACING),
                         palette);
    }
    panel_preview(ui, box, draft_view(draft, hero));
}

static void act(Draft *draft, Game *game, const Activation *activation)
{
    (void)game;
    if (activation->action == TYPE_NAME) {
        draft_type_name(draft, activation->text);
        return;
    }
    Hero *hero = draft_change_hero(draft);
    switch (activation->action) {
    case PICK_NAME:
        draft_pick_name(draft, hero);
        break;
    case CHOOSE_HEAD:
        hero->look.head = (int8_t)activation->argument;
        break;
    case TOGGLE_HEADGEAR:
        hero->look.is_bareheaded = !hero->look.is_bareheaded;
        break;
    default:
        *dye_in(&hero->look, (Palette)(activation->argument / PALETTE_SIZE)) =
            (int8_t)(activation->argument % PALETTE_SIZE);
        break;
    }
}

static void randomise(Draft *draft, Game *game)
{
    (void)game;
    draft_pick_look(draft, draft_change_hero(draft));
}

const StepType look_step = {.name = "Look",
                            .describe = describe,
                            .act = act,
                            .randomise = randomise,
                            .randomise_help = "Any head, colours and name."};

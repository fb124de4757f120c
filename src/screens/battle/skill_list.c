#include "screens/battle/skill_list.h"

#include "screens/battle/skill_wording.h"
#include "screens/common/popup.h"

enum {
    WIDTH = 720,
    FRAME_HEIGHT = 92,
    ROW = 58,
    ROW_GAP = 4,
    ICON = 40,
    KEY_CAP = 24,
    NAME_WIDTH = 100,
    TEXT_INSET = 7,
    LINE_SIZE = 512,
    CHOOSE = 1,
};

typedef struct {
    const Previewer *previewer;
    int answer;
} SkillList;

static void describe_skill(const Previewer *previewer, Ui *ui, Box box, int row)
{
    const Creature *hero = previewer_creature(previewer);
    const Talent *talent = &hero->profile->talents[row];
    const SkillWords words = skill_wording(talent->skill);
    Feat feat;
    const Refusal refusal = previewer_find_feat(previewer, talent->skill, &feat);
    Widget *choice = ui_choice(ui, WIDGET_SLOT, box, CHOOSE, (int)talent->skill, false);
    choice->name = words.label;
    choice->key = '1' + row;
    choice->disabled = refusal == ALLOWED ? NULL : refusal_text(refusal);

    Box rest = box_inset(box, POPUP_GAP, TEXT_INSET);
    ui_add(ui, WIDGET_KEY_CAP,
           box_centred(box_cut_left(&rest, KEY_CAP, POPUP_GAP), KEY_CAP, KEY_CAP))
        ->key = '1' + row;
    ui_icon(ui, box_cut_left(&rest, ICON, POPUP_GAP), words.icon)->is_dim = refusal != ALLOWED;
    ui_label(ui, box_cut_left(&rest, NAME_WIDTH, 0),
             refusal == ALLOWED ? STYLE(TITLE_20, PLAIN, LEFT) : STYLE(TITLE_20, FAINT, LEFT), "%s",
             words.label);
    char line[LINE_SIZE];
    talent_describe(hero, talent, line, sizeof line);
    ui_label(ui, box_row(rest, 0, 2, 0), STYLE(TEXT_14, MUTED, LEFT), "%s", line);
    if (refusal != ALLOWED) {
        ui_label(ui, box_row(rest, 1, 2, 0), STYLE(TEXT_14, WARNING, LEFT), "%s",
                 refusal_text(refusal));
        return;
    }
    feat_describe(&previewer->battle, feat, line, sizeof line);
    ui_label(ui, box_row(rest, 1, 2, 0), STYLE(TEXT_14, PLAIN, LEFT), "%s", line)->may_cut = true;
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const SkillList *list = state;
    const Profile *profile = previewer_creature(list->previewer)->profile;
    Box rest = popup_describe(ui, WIDTH, FRAME_HEIGHT + profile->talent_count * (ROW + ROW_GAP),
                              "Use a skill", NULL);
    for (int row = 0; row < profile->talent_count; row++) {
        describe_skill(list->previewer, ui, box_cut_top(&rest, ROW, ROW_GAP), row);
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    const SkillList *list = state;
    if (activation->action == CHOOSE) {
        screen_answer(game, (Activation){.action = list->answer,
                                         .argument = activation->argument,
                                         .by_keyboard = activation->by_keyboard});
    } else {
        screen_close(game);
    }
}

static const ScreenType SKILL_LIST = {
    .name = "skills",
    .state_size = sizeof(SkillList),
    .is_overlay = true,
    .describe = describe,
    .act = act,
};

void skill_list_open(Game *game, const Previewer *previewer, int action)
{
    SkillList *list = screen_push(game, &SKILL_LIST);
    if (list != NULL) {
        *list = (SkillList){previewer, action};
    }
}

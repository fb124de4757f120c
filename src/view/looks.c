#include "view/looks.h"

static const Dye DYES[PALETTE_COUNT][PALETTE_SIZE] = {
    [PALETTE_HAIR] = {{"Auburn", 0xb5562a},
                      {"Blond", 0xeccb62},
                      {"Brown", 0x6e4428},
                      {"Black", 0x38303f},
                      {"Grey", 0x9c9aa8},
                      {"White", 0xf0ece4},
                      {"Red", 0xdd4b26},
                      {"Azure", 0x4f9fdc}},
    [PALETTE_SKIN] = {{"Peach", 0xf2bc90},
                      {"Pale", 0xf9dcc4},
                      {"Tan", 0xdc9f6c},
                      {"Olive", 0xc0935e},
                      {"Bronze", 0xab6c44},
                      {"Umber", 0x7c4c32},
                      {"Moss", 0x9dba7c},
                      {"Slate", 0x9c9cc4}},
    [PALETTE_CLOTH] = {{"Blue", 0x2f7fd0},
                       {"Green", 0x4a9850},
                       {"Violet", 0x7550aa},
                       {"Ivory", 0xefe6cf},
                       {"Crimson", 0xb83440},
                       {"Ochre", 0xd4962e},
                       {"Teal", 0x2a9490},
                       {"Charcoal", 0x4c475e}},
    [PALETTE_ACCENT] = {{"Red", 0xd0433a},
                        {"Gold", 0xe8ae38},
                        {"Forest", 0x2f7a52},
                        {"Sky", 0x58b4ea},
                        {"Plum", 0x8c4a9c},
                        {"Orange", 0xea7c30},
                        {"White", 0xf2eee6},
                        {"Night", 0x3c3a5c}},
};

Dye palette_dye(Palette palette, int index)
{
    return DYES[palette][(unsigned)index % PALETTE_SIZE];
}

Figure face_figure(const char *name)
{
    Figure figure = {.is_face = true};
    text_to_id(figure.art, sizeof figure.art, name);
    return figure;
}

Figure speaker_figure(const TriggerSpeaker *speaker)
{
    if (speaker->kind != SPEAKER_MONSTER) {
        return face_figure(speaker->id);
    }
    Figure figure = {0};
    text_copy(figure.art, sizeof figure.art, speaker->art);
    return figure;
}

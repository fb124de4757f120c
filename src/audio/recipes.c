#include "audio/recipes.h"

/* A layer is {at, {timbre, gain, attack, length, from, to, flutter}, tune, gap}. */
/* clang-format off */
static const Recipe RECIPES[SOUND_COUNT] = {
    [SOUND_NONE] = {.name = "none"},
    [SOUND_PRESS] = {"press", 0.4F, 0.05F, {
        {0, {TIMBRE_WOOD, 0.2F, 1, 70, 620, 0, 0}, NULL, 0},
        {0, {TIMBRE_HISS, 0.05F, 1, 22, 3200, 0, 0}, NULL, 0},
        {0, {TIMBRE_SINE, 0.1F, 2, 60, 190, 140, 0}, NULL, 0}}},
    [SOUND_PICK] = {"pick", 0.6F, 0.03F, {
        {0, {TIMBRE_WOOD, 0.13F, 1, 45, 1040, 0, 0}, NULL, 0},
        {0, {TIMBRE_HISS, 0.03F, 1, 15, 4200, 0, 0}, NULL, 0}}},
    [SOUND_BACK] = {"back", 0.3F, 0.05F, {
        {0, {TIMBRE_WOOD, 0.13F, 1, 60, 560, 0, 0}, NULL, 0},
        {55, {TIMBRE_WOOD, 0.15F, 1, 80, 420, 0, 0}, NULL, 0}}},
    [SOUND_REFUSAL] = {"refusal", 0, 0.05F, {
        {0, {TIMBRE_WOOD, 0.22F, 3, 120, 196, 180, 0}, "10", 95},
        {0, {TIMBRE_STRING, 0.08F, 3, 120, 139, 0, 0}, "10", 95}}},
    [SOUND_DICE] = {"dice", 1, 0.12F, {
        {0, {TIMBRE_WOOD, 0.15F, 1, 38, 1750, 0, 0}, "*** ** * *", 42},
        {20, {TIMBRE_WOOD, 0.13F, 1, 55, 820, 0, 0}, "* ** *  *", 55},
        {0, {TIMBRE_HISS, 0.05F, 1, 16, 4500, 0, 0}, "***** * *", 50},
        {0, {TIMBRE_RUMBLE, 0.07F, 20, 480, 260, 0, 0}, NULL, 0}}},
    [SOUND_COINS] = {"coins", 0.7F, 0.2F, {
        {0, {TIMBRE_STEEL, 0.11F, 1, 170, 3300, 0, 0}, "*** **", 44},
        {30, {TIMBRE_BELL, 0.08F, 1, 300, 2500, 0, 0}, "* * *", 60},
        {0, {TIMBRE_HISS, 0.04F, 5, 240, 6500, 0, 31}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.08F, 3, 90, 240, 0, 0}, NULL, 0}}},
    [SOUND_LEVEL_UP] = {"level-up", 0, 0.6F, {
        {0, {TIMBRE_BELL, 0.17F, 2, 800, 523.3F, 0, 0}, "047cgj", 85},
        {0, {TIMBRE_STRING, 0.1F, 3, 500, 261.6F, 0, 0}, "047c", 85},
        {380, {TIMBRE_CHOIR, 0.08F, 120, 1200, 523.3F, 0, 0}, "047", 1},
        {400, {TIMBRE_WIND, 0.03F, 200, 1000, 5000, 9000, 11}, NULL, 0}}},
    [SOUND_VICTORY] = {"victory", 0, 0.55F, {
        {0, {TIMBRE_HORN, 0.2F, 18, 170, 293.7F, 0, 0}, "0 00 5", 95},
        {640, {TIMBRE_HORN, 0.12F, 35, 1400, 293.7F, 0, 0}, "59c", 8},
        {640, {TIMBRE_HORN, 0.12F, 50, 1400, 98, 0, 0}, "0c", 1},
        {0, {TIMBRE_SINE, 0.26F, 3, 420, 110, 82, 0}, "0   0", 160},
        {640, {TIMBRE_HISS, 0.05F, 8, 1300, 7000, 5000, 0}, NULL, 0},
        {640, {TIMBRE_BELL, 0.07F, 2, 1200, 1568, 0, 0}, NULL, 0}}},
    [SOUND_DEFEAT] = {"defeat", 0, 0.65F, {
        {0, {TIMBRE_HORN, 0.15F, 60, 620, 146.8F, 0, 0}, "753", 400},
        {1200, {TIMBRE_HORN, 0.15F, 80, 1500, 146.8F, 143, 0}, NULL, 0},
        {1200, {TIMBRE_CHOIR, 0.11F, 200, 1600, 73.4F, 0, 0}, "07f", 1},
        {0, {TIMBRE_SINE, 0.26F, 4, 700, 82, 55, 0}, "0 0", 600},
        {1200, {TIMBRE_BELL, 0.1F, 3, 1600, 220, 0, 0}, NULL, 0}}},
    [SOUND_ROUND] = {"round", 0.1F, 0.4F, {
        {0, {TIMBRE_SINE, 0.24F, 3, 360, 130, 78, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.12F, 2, 160, 420, 160, 0}, NULL, 0},
        {0, {TIMBRE_BELL, 0.05F, 3, 700, 392, 0, 0}, NULL, 0}}},
    [SOUND_FOES_COME] = {"foes-come", 0.1F, 0.55F, {
        {0, {TIMBRE_HORN, 0.17F, 50, 380, 104, 110, 0}, NULL, 0},
        {330, {TIMBRE_HORN, 0.17F, 40, 760, 155.6F, 152, 0}, NULL, 0},
        {0, {TIMBRE_SINE, 0.2F, 3, 220, 96, 62, 0}, "0 00 0", 115},
        {0, {TIMBRE_RUMBLE, 0.07F, 4, 80, 380, 180, 0}, "******", 115}}},
    [SOUND_HELP_COMES] = {"help-comes", 0.1F, 0.5F, {
        {0, {TIMBRE_HORN, 0.16F, 18, 170, 261.6F, 0, 0}, "05", 140},
        {280, {TIMBRE_HORN, 0.16F, 25, 700, 440, 0, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.06F, 4, 80, 380, 180, 0}, "****", 115}}},
    [SOUND_SPEECH] = {"speech", 0.3F, 0.2F, {
        {0, {TIMBRE_STRING, 0.11F, 3, 260, 392, 0, 0}, "05", 85},
        {0, {TIMBRE_WOOD, 0.07F, 1, 50, 780, 0, 0}, NULL, 0}}},
    [SOUND_STEP] = {"step", 2, 0.06F, {
        {0, {TIMBRE_RUMBLE, 0.11F, 4, 75, 380, 180, 0}, NULL, 0},
        {8, {TIMBRE_HISS, 0.022F, 8, 60, 1900, 1200, 0}, NULL, 0},
        {0, {TIMBRE_SINE, 0.06F, 3, 60, 120, 75, 0}, NULL, 0}}},
    [SOUND_SWING] = {"swing", 1.5F, 0.08F, {
        {20, {TIMBRE_HISS, 0.08F, 105, 200, 450, 1700, 0}, NULL, 0},
        {40, {TIMBRE_WIND, 0.04F, 90, 170, 700, 1500, 0}, NULL, 0}}},
    [SOUND_MISS] = {"miss", 1.5F, 0.12F, {
        {0, {TIMBRE_WIND, 0.13F, 35, 230, 1900, 520, 0}, NULL, 0},
        {0, {TIMBRE_HISS, 0.05F, 25, 170, 3200, 1100, 0}, NULL, 0}}},
    [SOUND_SLASH] = {"slash", 1.2F, 0.2F, {
        {0, {TIMBRE_HISS, 0.24F, 2, 140, 5200, 1700, 0}, NULL, 0},
        {0, {TIMBRE_STEEL, 0.17F, 1, 340, 1750, 0, 0}, NULL, 0},
        {0, {TIMBRE_SINE, 0.26F, 2, 120, 180, 80, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.14F, 2, 80, 800, 300, 0}, NULL, 0}}},
    [SOUND_CHOP] = {"chop", 1.2F, 0.18F, {
        {0, {TIMBRE_WOOD, 0.3F, 1, 120, 270, 200, 0}, NULL, 0},
        {0, {TIMBRE_HISS, 0.2F, 1, 70, 2700, 1100, 0}, NULL, 0},
        {0, {TIMBRE_STEEL, 0.1F, 1, 200, 1080, 0, 0}, NULL, 0},
        {0, {TIMBRE_SINE, 0.3F, 2, 170, 135, 58, 0}, NULL, 0}}},
    [SOUND_STAB] = {"stab", 1.5F, 0.14F, {
        {0, {TIMBRE_HISS, 0.2F, 1, 50, 4300, 2400, 0}, NULL, 0},
        {0, {TIMBRE_WOOD, 0.24F, 1, 80, 430, 260, 0}, NULL, 0},
        {6, {TIMBRE_SINE, 0.24F, 2, 100, 210, 95, 0}, NULL, 0},
        {0, {TIMBRE_STEEL, 0.05F, 1, 120, 2900, 0, 0}, NULL, 0}}},
    [SOUND_CRUSH] = {"crush", 1.2F, 0.18F, {
        {0, {TIMBRE_SINE, 0.4F, 2, 220, 140, 48, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.28F, 1, 150, 1100, 200, 0}, NULL, 0},
        {0, {TIMBRE_WOOD, 0.18F, 1, 90, 190, 0, 0}, NULL, 0},
        {4, {TIMBRE_CRACKLE, 0.2F, 2, 110, 1300, 0, 0}, NULL, 0}}},
    [SOUND_CLAW] = {"claw", 1.5F, 0.14F, {
        {0, {TIMBRE_HISS, 0.19F, 5, 85, 2900, 1000, 95}, "***", 32},
        {0, {TIMBRE_SINE, 0.26F, 3, 140, 150, 65, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.16F, 8, 200, 420, 200, 42}, NULL, 0}}},
    [SOUND_BOW] = {"bow", 1, 0.15F, {
        {0, {TIMBRE_STRING, 0.26F, 1, 200, 175, 150, 0}, NULL, 0},
        {0, {TIMBRE_WOOD, 0.13F, 1, 40, 720, 0, 0}, NULL, 0},
        {15, {TIMBRE_WIND, 0.08F, 35, 280, 3400, 1900, 0}, NULL, 0}}},
    [SOUND_THROW] = {"throw", 1.5F, 0.1F, {
        {0, {TIMBRE_WIND, 0.15F, 50, 300, 620, 1250, 19}, NULL, 0},
        {0, {TIMBRE_HISS, 0.04F, 30, 160, 2200, 0, 0}, NULL, 0}}},
    [SOUND_DEFLECT] = {"deflect", 1, 0.35F, {
        {0, {TIMBRE_STEEL, 0.22F, 1, 480, 1240, 0, 0}, NULL, 0},
        {0, {TIMBRE_HISS, 0.1F, 1, 35, 5200, 0, 0}, NULL, 0},
        {0, {TIMBRE_WOOD, 0.1F, 1, 50, 520, 0, 0}, NULL, 0}}},
    [SOUND_FALL] = {"fall", 1.2F, 0.25F, {
        {0, {TIMBRE_SINE, 0.38F, 4, 280, 105, 42, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.26F, 3, 240, 620, 130, 0}, NULL, 0},
        {135, {TIMBRE_RUMBLE, 0.14F, 4, 160, 420, 130, 0}, NULL, 0},
        {20, {TIMBRE_STEEL, 0.035F, 1, 120, 1500, 0, 0}, "* **", 48}}},
    [SOUND_EFFORT] = {"effort", 1.5F, 0.15F, {
        {0, {TIMBRE_SINE, 0.26F, 3, 130, 130, 70, 0}, NULL, 0},
        {10, {TIMBRE_HISS, 0.07F, 40, 190, 900, 2600, 0}, NULL, 0},
        {60, {TIMBRE_STEEL, 0.05F, 2, 240, 1250, 0, 0}, NULL, 0}}},
    [SOUND_SHOUT] = {"shout", 1, 0.45F, {
        {0, {TIMBRE_HORN, 0.12F, 25, 420, 147, 165, 0}, "07", 12},
        {0, {TIMBRE_CHOIR, 0.08F, 30, 380, 220, 247, 0}, NULL, 0},
        {0, {TIMBRE_SINE, 0.24F, 3, 160, 110, 55, 0}, NULL, 0}}},
    [SOUND_WHIRL] = {"whirl", 1.2F, 0.12F, {
        {0, {TIMBRE_WIND, 0.13F, 90, 230, 500, 1700, 0}, "03", 150},
        {20, {TIMBRE_HISS, 0.06F, 120, 380, 700, 2400, 14}, NULL, 0}}},
    [SOUND_SCRAPE] = {"scrape", 2, 0.08F, {
        {0, {TIMBRE_RUMBLE, 0.2F, 6, 170, 700, 260, 0}, NULL, 0},
        {0, {TIMBRE_CRACKLE, 0.12F, 10, 150, 900, 0, 0}, NULL, 0},
        {0, {TIMBRE_HISS, 0.05F, 15, 160, 1500, 800, 0}, NULL, 0}}},
    [SOUND_TRAP] = {"trap", 0.6F, 0.25F, {
        {0, {TIMBRE_WOOD, 0.2F, 1, 35, 1500, 0, 0}, NULL, 0},
        {70, {TIMBRE_STEEL, 0.24F, 1, 260, 640, 0, 0}, NULL, 0},
        {70, {TIMBRE_STRING, 0.16F, 1, 360, 92, 120, 24}, NULL, 0},
        {70, {TIMBRE_HISS, 0.16F, 1, 50, 3000, 0, 0}, NULL, 0}}},
    [SOUND_DOOR_OPEN] = {"door-open", 1, 0.3F, {
        {0, {TIMBRE_STEEL, 0.1F, 1, 70, 1150, 0, 0}, NULL, 0},
        {0, {TIMBRE_WOOD, 0.16F, 1, 70, 330, 0, 0}, NULL, 0},
        {50, {TIMBRE_HORN, 0.08F, 90, 380, 310, 520, 44}, NULL, 0},
        {40, {TIMBRE_RUMBLE, 0.12F, 110, 360, 240, 380, 0}, NULL, 0}}},
    [SOUND_DOOR_SHUT] = {"door-shut", 1, 0.4F, {
        {0, {TIMBRE_HORN, 0.05F, 70, 220, 480, 330, 48}, NULL, 0},
        {220, {TIMBRE_SINE, 0.34F, 2, 260, 115, 52, 0}, NULL, 0},
        {220, {TIMBRE_WOOD, 0.26F, 1, 150, 165, 0, 0}, NULL, 0},
        {265, {TIMBRE_STEEL, 0.08F, 1, 110, 1350, 0, 0}, NULL, 0}}},
    [SOUND_DOOR_HELD] = {"door-held", 1, 0.3F, {
        {0, {TIMBRE_WOOD, 0.26F, 1, 110, 150, 0, 0}, "1 0", 70},
        {0, {TIMBRE_SINE, 0.26F, 2, 130, 105, 60, 0}, "0 0", 70},
        {15, {TIMBRE_STEEL, 0.05F, 1, 60, 1250, 0, 0}, "** **", 45}}},
    [SOUND_LEVER] = {"lever", 0.6F, 0.35F, {
        {0, {TIMBRE_WOOD, 0.14F, 1, 30, 1150, 0, 0}, "01234", 42},
        {220, {TIMBRE_STEEL, 0.2F, 1, 300, 370, 0, 0}, NULL, 0},
        {220, {TIMBRE_SINE, 0.26F, 2, 190, 125, 62, 0}, NULL, 0},
        {260, {TIMBRE_RUMBLE, 0.12F, 90, 480, 210, 130, 21}, NULL, 0}}},
    [SOUND_CHEST] = {"chest", 0.4F, 0.4F, {
        {0, {TIMBRE_STEEL, 0.12F, 1, 80, 1900, 0, 0}, NULL, 0},
        {40, {TIMBRE_HORN, 0.06F, 60, 220, 420, 700, 52}, NULL, 0},
        {220, {TIMBRE_WOOD, 0.2F, 1, 110, 240, 0, 0}, NULL, 0},
        {240, {TIMBRE_BELL, 0.07F, 2, 480, 1319, 0, 0}, "047c", 55}}},
    [SOUND_BARS] = {"bars", 0.6F, 0.45F, {
        {0, {TIMBRE_STEEL, 0.08F, 1, 80, 980, 0, 0}, "*******", 46},
        {0, {TIMBRE_RUMBLE, 0.18F, 70, 440, 330, 220, 26}, NULL, 0},
        {340, {TIMBRE_STEEL, 0.2F, 1, 560, 245, 0, 0}, NULL, 0}}},
    [SOUND_RUBBLE] = {"rubble", 1, 0.45F, {
        {0, {TIMBRE_RUMBLE, 0.34F, 25, 820, 520, 100, 15}, NULL, 0},
        {0, {TIMBRE_SINE, 0.24F, 8, 480, 80, 40, 0}, NULL, 0},
        {60, {TIMBRE_WOOD, 0.12F, 1, 60, 340, 0, 0}, "** * ** *", 58},
        {0, {TIMBRE_CRACKLE, 0.18F, 30, 620, 950, 500, 0}, NULL, 0}}},
    [SOUND_KINDLE] = {"kindle", 1, 0.25F, {
        {0, {TIMBRE_RUMBLE, 0.26F, 140, 620, 260, 950, 11}, NULL, 0},
        {0, {TIMBRE_WIND, 0.07F, 150, 460, 500, 1500, 0}, NULL, 0},
        {90, {TIMBRE_CRACKLE, 0.22F, 90, 950, 1900, 2600, 0}, NULL, 0}}},
    [SOUND_QUENCH] = {"quench", 1, 0.2F, {
        {0, {TIMBRE_HISS, 0.07F, 50, 520, 4200, 1800, 0}, NULL, 0},
        {0, {TIMBRE_CRACKLE, 0.12F, 20, 420, 1500, 900, 0}, NULL, 0}}},
    [SOUND_GATHER] = {"gather", 0.7F, 0.5F, {
        {0, {TIMBRE_WIND, 0.08F, 320, 480, 500, 2600, 0}, NULL, 0},
        {0, {TIMBRE_CHOIR, 0.07F, 300, 500, 330, 495, 0}, NULL, 0},
        {60, {TIMBRE_BELL, 0.035F, 3, 220, 1320, 0, 0}, "057c", 75}}},
    [SOUND_BOLT] = {"bolt", 1, 0.3F, {
        {0, {TIMBRE_WIND, 0.14F, 30, 400, 1700, 600, 27}, NULL, 0},
        {0, {TIMBRE_SINE, 0.06F, 15, 320, 880, 390, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.08F, 30, 340, 500, 0, 0}, NULL, 0}}},
    [SOUND_RAY] = {"ray", 0.8F, 0.4F, {
        {0, {TIMBRE_HORN, 0.13F, 12, 560, 1150, 330, 46}, NULL, 0},
        {0, {TIMBRE_SINE, 0.09F, 8, 520, 2320, 700, 0}, NULL, 0},
        {0, {TIMBRE_HORN, 0.1F, 20, 560, 82, 0, 23}, NULL, 0},
        {0, {TIMBRE_HISS, 0.05F, 5, 300, 6000, 3000, 0}, NULL, 0}}},
    [SOUND_GAZE] = {"gaze", 0.4F, 0.7F, {
        {0, {TIMBRE_CHOIR, 0.09F, 200, 950, 622, 660, 9}, "016", 1},
        {0, {TIMBRE_SINE, 0.14F, 250, 900, 78, 0, 6}, NULL, 0},
        {0, {TIMBRE_WIND, 0.05F, 300, 900, 3000, 5200, 0}, NULL, 0}}},
    [SOUND_BREATH] = {"breath", 0.8F, 0.4F, {
        {0, {TIMBRE_HORN, 0.2F, 90, 850, 98, 62, 31}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.3F, 130, 1150, 420, 900, 17}, NULL, 0},
        {60, {TIMBRE_HISS, 0.16F, 200, 1100, 900, 2400, 0}, NULL, 0},
        {0, {TIMBRE_HORN, 0.08F, 80, 700, 151, 88, 43}, NULL, 0}}},
    [SOUND_BLAST] = {"blast", 0.8F, 0.5F, {
        {0, {TIMBRE_SINE, 0.42F, 4, 800, 100, 32, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.42F, 5, 1250, 1700, 90, 0}, NULL, 0},
        {0, {TIMBRE_HISS, 0.16F, 2, 260, 2600, 600, 0}, NULL, 0},
        {120, {TIMBRE_CRACKLE, 0.16F, 60, 1100, 1700, 800, 0}, NULL, 0}}},
    [SOUND_FORCE] = {"force", 1, 0.35F, {
        {0, {TIMBRE_SINE, 0.2F, 2, 190, 1300, 240, 0}, NULL, 0},
        {0, {TIMBRE_BELL, 0.12F, 1, 360, 1480, 1400, 0}, NULL, 0},
        {0, {TIMBRE_SINE, 0.24F, 2, 160, 170, 70, 0}, NULL, 0},
        {0, {TIMBRE_HISS, 0.09F, 1, 80, 3800, 0, 0}, NULL, 0}}},
    [SOUND_FIRE] = {"fire", 1, 0.3F, {
        {0, {TIMBRE_RUMBLE, 0.3F, 45, 760, 1100, 260, 13}, NULL, 0},
        {0, {TIMBRE_HISS, 0.1F, 60, 620, 1500, 3000, 0}, NULL, 0},
        {30, {TIMBRE_CRACKLE, 0.24F, 50, 850, 2300, 0, 0}, NULL, 0}}},
    [SOUND_COLD] = {"cold", 0.7F, 0.55F, {
        {0, {TIMBRE_WIND, 0.12F, 90, 850, 5200, 2100, 0}, NULL, 0},
        {0, {TIMBRE_STEEL, 0.075F, 1, 330, 3100, 0, 0}, "**** **", 58},
        {0, {TIMBRE_CRACKLE, 0.16F, 10, 520, 5200, 0, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.1F, 20, 400, 300, 0, 0}, NULL, 0}}},
    [SOUND_LIGHTNING] = {"lightning", 1, 0.55F, {
        {0, {TIMBRE_HISS, 0.3F, 1, 130, 5200, 1800, 0}, "* *", 28},
        {0, {TIMBRE_HORN, 0.13F, 2, 330, 118, 104, 57}, NULL, 0},
        {0, {TIMBRE_CRACKLE, 0.3F, 2, 400, 3800, 0, 0}, NULL, 0},
        {60, {TIMBRE_RUMBLE, 0.34F, 70, 1250, 520, 70, 9}, NULL, 0}}},
    [SOUND_ACID] = {"acid", 1, 0.25F, {
        {0, {TIMBRE_RUMBLE, 0.2F, 4, 150, 1500, 400, 0}, NULL, 0},
        {20, {TIMBRE_HISS, 0.13F, 70, 900, 5200, 7500, 37}, NULL, 0},
        {40, {TIMBRE_SINE, 0.08F, 3, 55, 620, 1250, 0}, "** *** **", 62},
        {0, {TIMBRE_CRACKLE, 0.13F, 40, 800, 4200, 0, 0}, NULL, 0}}},
    [SOUND_POISON] = {"poison", 1, 0.3F, {
        {0, {TIMBRE_SINE, 0.17F, 6, 105, 230, 520, 0}, "** ** **", 68},
        {0, {TIMBRE_WIND, 0.08F, 120, 720, 620, 310, 0}, NULL, 0},
        {0, {TIMBRE_CHOIR, 0.06F, 100, 700, 156, 139, 7}, NULL, 0}}},
    [SOUND_HOLY] = {"holy", 0, 0.7F, {
        {0, {TIMBRE_CHOIR, 0.085F, 160, 1150, 392, 0, 0}, "047c", 20},
        {0, {TIMBRE_BELL, 0.13F, 2, 1000, 1568, 0, 0}, NULL, 0},
        {120, {TIMBRE_WIND, 0.025F, 250, 900, 6000, 8500, 0}, NULL, 0}}},
    [SOUND_CURSE] = {"curse", 0.4F, 0.6F, {
        {0, {TIMBRE_CHOIR, 0.13F, 90, 950, 147, 110, 0}, "016", 10},
        {0, {TIMBRE_WIND, 0.09F, 140, 820, 1400, 330, 8}, NULL, 0},
        {0, {TIMBRE_BELL, 0.1F, 3, 800, 208, 196, 0}, NULL, 0}}},
    [SOUND_HEAL] = {"heal", 0, 0.6F, {
        {0, {TIMBRE_BELL, 0.12F, 4, 620, 659.3F, 0, 0}, "047c", 78},
        {0, {TIMBRE_CHOIR, 0.06F, 200, 850, 329.6F, 0, 0}, "07", 1}}},
    [SOUND_WARD] = {"ward", 0.2F, 0.55F, {
        {0, {TIMBRE_BELL, 0.15F, 4, 850, 440, 0, 0}, "07", 70},
        {0, {TIMBRE_CHOIR, 0.11F, 140, 720, 196, 220, 12}, NULL, 0},
        {0, {TIMBRE_WIND, 0.05F, 150, 480, 1100, 3600, 0}, NULL, 0}}},
    [SOUND_MIND] = {"mind", 0.5F, 0.65F, {
        {0, {TIMBRE_SINE, 0.1F, 70, 480, 620, 930, 8}, "0617", 115},
        {0, {TIMBRE_CHOIR, 0.07F, 200, 900, 415, 370, 5}, NULL, 0}}},
    [SOUND_SLEEP] = {"sleep", 0, 0.65F, {
        {0, {TIMBRE_BELL, 0.1F, 14, 720, 523.3F, 0, 0}, "c940", 165},
        {0, {TIMBRE_WIND, 0.05F, 300, 1100, 950, 380, 0}, NULL, 0}}},
    [SOUND_HOLD] = {"hold", 0.5F, 0.35F, {
        {0, {TIMBRE_STEEL, 0.09F, 1, 130, 1900, 0, 0}, "****", 48},
        {230, {TIMBRE_STEEL, 0.22F, 1, 520, 410, 0, 0}, NULL, 0},
        {230, {TIMBRE_SINE, 0.24F, 2, 200, 130, 70, 0}, NULL, 0}}},
    [SOUND_FEAR] = {"fear", 0.5F, 0.7F, {
        {0, {TIMBRE_CHOIR, 0.085F, 200, 950, 520, 780, 13}, "016", 25},
        {0, {TIMBRE_SINE, 0.3F, 6, 170, 84, 50, 0}, "00 00", 150},
        {0, {TIMBRE_WIND, 0.07F, 260, 900, 700, 2300, 0}, NULL, 0}}},
    [SOUND_CLOUD] = {"cloud", 1, 0.35F, {
        {0, {TIMBRE_HISS, 0.17F, 150, 1100, 1500, 520, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.16F, 40, 620, 340, 170, 9}, NULL, 0},
        {100, {TIMBRE_SINE, 0.05F, 8, 110, 170, 330, 0}, "* ** *", 105}}},
    [SOUND_STONE] = {"stone", 0.8F, 0.35F, {
        {0, {TIMBRE_CRACKLE, 0.34F, 60, 720, 1500, 450, 0}, NULL, 0},
        {0, {TIMBRE_RUMBLE, 0.24F, 130, 700, 380, 150, 29}, NULL, 0},
        {480, {TIMBRE_WOOD, 0.3F, 1, 190, 150, 0, 0}, NULL, 0},
        {480, {TIMBRE_SINE, 0.24F, 2, 240, 95, 50, 0}, NULL, 0}}},
    [SOUND_DEATH] = {"death", 0.3F, 0.7F, {
        {0, {TIMBRE_BELL, 0.24F, 3, 1400, 110, 0, 0}, NULL, 0},
        {0, {TIMBRE_WIND, 0.12F, 40, 950, 2300, 190, 0}, NULL, 0},
        {0, {TIMBRE_CHOIR, 0.1F, 120, 1100, 220, 104, 0}, "06", 1},
        {0, {TIMBRE_SINE, 0.24F, 6, 700, 72, 36, 0}, NULL, 0}}},
    [SOUND_HASTE] = {"haste", 0.3F, 0.4F, {
        {0, {TIMBRE_STRING, 0.12F, 2, 170, 587, 0, 0}, "0479cgjo", 40},
        {0, {TIMBRE_WIND, 0.09F, 230, 420, 800, 5200, 0}, NULL, 0}}},
    [SOUND_SLOW] = {"slow", 0.3F, 0.5F, {
        {0, {TIMBRE_HORN, 0.13F, 40, 1000, 330, 98, 5}, NULL, 0},
        {0, {TIMBRE_WOOD, 0.14F, 1, 90, 900, 0, 0}, "c7 3   0", 105}}},
    [SOUND_BLINK] = {"blink", 0.7F, 0.5F, {
        {0, {TIMBRE_SINE, 0.14F, 70, 130, 420, 2700, 0}, NULL, 0},
        {130, {TIMBRE_SINE, 0.13F, 3, 210, 2700, 760, 0}, NULL, 0},
        {120, {TIMBRE_BELL, 0.08F, 1, 420, 2093, 0, 0}, NULL, 0},
        {0, {TIMBRE_HISS, 0.05F, 100, 170, 2000, 7000, 0}, NULL, 0}}},
    [SOUND_VEIL] = {"veil", 0.7F, 0.6F, {
        {0, {TIMBRE_WIND, 0.13F, 70, 820, 4600, 620, 0}, NULL, 0},
        {0, {TIMBRE_CHOIR, 0.06F, 60, 720, 880, 440, 10}, NULL, 0}}},
    [SOUND_SNAKES] = {"snakes", 1, 0.2F, {
        {0, {TIMBRE_HISS, 0.13F, 90, 460, 6200, 7400, 0}, "* *", 170},
        {60, {TIMBRE_HISS, 0.14F, 80, 760, 3200, 0, 34}, NULL, 0},
        {0, {TIMBRE_WOOD, 0.1F, 1, 60, 500, 0, 0}, "***", 60}}},
    [SOUND_GRAB] = {"grab", 1.2F, 0.15F, {
        {0, {TIMBRE_RUMBLE, 0.3F, 25, 360, 850, 210, 24}, NULL, 0},
        {0, {TIMBRE_SINE, 0.24F, 10, 260, 140, 60, 0}, NULL, 0},
        {70, {TIMBRE_CRACKLE, 0.22F, 40, 330, 720, 0, 0}, NULL, 0}}},
    [SOUND_DISPEL] = {"dispel", 0.3F, 0.6F, {
        {0, {TIMBRE_WIND, 0.11F, 160, 220, 600, 4200, 0}, NULL, 0},
        {170, {TIMBRE_BELL, 0.1F, 1, 480, 1047, 0, 0}, "jc70", 48},
        {170, {TIMBRE_HISS, 0.08F, 2, 380, 6500, 2600, 0}, NULL, 0}}},
};
/* clang-format on */

const Recipe *recipe_for(Sound sound)
{
    return &RECIPES[sound];
}

#include "screens/common/words.h"

#include <stdlib.h>

const char *words_number(Ui *ui, int number)
{
    return ui_format(ui, "%s%d", number < 0 ? "−" : "", abs(number));
}

const char *words_signed(Ui *ui, int number)
{
    if (number == 0) {
        return "·";
    }
    return number < 0 ? words_number(ui, number) : ui_format(ui, "+%d", number);
}

const char *words_capitalised(Ui *ui, const char *text)
{
    const Recased word = text_recase_initial(text, CASE_CAPITAL);
    return ui_format(ui, "%s%s", word.initial, word.rest);
}

const char *words_of_set(Ui *ui, const Vocabulary *vocabulary, uint32_t set)
{
    char words[DESCRIPTION_SIZE] = "";
    for (int i = 0; i < vocabulary->count; i++) {
        if (set & 1U << (unsigned)i) {
            text_join(words, sizeof words, ", ", vocabulary->words[i]);
        }
    }
    return ui_format(ui, "%s", set == 0 ? "none" : words);
}

const char *words_death_rule(DeathRule rule)
{
    return rule == DEATH_BLEEDING ? "Bleeding to −10" : "Death below 0";
}

void words_of_skills(const Catalogue *catalogue, Skills skills, char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const char *brief = catalogue->heroes.skills[skill].brief;
        if (skills_have(skills, skill) && brief[0] != '\0') {
            text_join(buffer, size, ", ", brief);
        }
    }
}

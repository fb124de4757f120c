#include "content/terms.h"

static const char *const surprises[] = {"none", "rolled", "first", "second"};
const Vocabulary surprise_words = VOCABULARY(surprises);

static const char *const goals[] = {"defeat", "leader", "survive", "escape"};
const Vocabulary goal_words = VOCABULARY(goals);

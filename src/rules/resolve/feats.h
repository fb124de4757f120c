/* Rolling skills that are used as actions. */
#ifndef RULES_RESOLVE_FEATS_H
#define RULES_RESOLVE_FEATS_H

#include "rules/feat.h"
#include "rules/resolve/emit.h"

/* The feat must have passed feat_check, from where the hero stands. */
void feats_perform(Referee *referee, Feat feat);

#endif

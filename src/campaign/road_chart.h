/* A campaign's road with its facts as bits, so that every way along it can be searched. */
#ifndef CAMPAIGN_ROAD_CHART_H
#define CAMPAIGN_ROAD_CHART_H

#include "content/catalogue.h"

enum {
    BITS_A_WORD = 64,
    /* The last word is for what the search itself must remember. */
    FACT_BIT_WORDS = FACTS_MAX / BITS_A_WORD + 1,
};

typedef struct {
    uint64_t words[FACT_BIT_WORDS];
} FactBits;

typedef struct {
    FactBits held;
    FactBits lacked;
    FactBits sets;
} ChartRow;

typedef struct {
    ChartRow row;
    FactBits live;    /* all that can matter from here on */
    FactBits waiting; /* its bit while it is put off; empty if it cannot be */
} ChartStop;

typedef struct {
    ChartRow row; /* its `sets` are those of a success */
    FactBits failure;
} ChartChoice;

/* Owns its arrays. */
typedef struct {
    ChartStop *stops; /* by the campaign's, and one more for its end */
    ChartRow *scenes; /* these three by the catalogue's */
    ChartChoice *choices;
    ChartRow *triggers;
    FactBits ended;    /* set by an ending */
    FactBits finished; /* shuts the required stops, once none was left */
} RoadChart;

/* With `may_put_off`, optional stops can be left for later. Fails only when memory runs out. Free
 * it either way. */
bool road_chart_make(RoadChart *chart, const Catalogue *catalogue, const CampaignRow *row,
                     bool may_put_off);
void road_chart_free(RoadChart *chart);

static inline FactBits bits_with(FactBits a, FactBits b)
{
    for (int i = 0; i < FACT_BIT_WORDS; i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static inline FactBits bits_without(FactBits a, FactBits b)
{
    for (int i = 0; i < FACT_BIT_WORDS; i++) {
        a.words[i] &= ~b.words[i];
    }
    return a;
}

static inline FactBits bits_shared(FactBits a, FactBits b)
{
    return bits_without(a, bits_without(a, b));
}

static inline bool bits_any(FactBits bits)
{
    uint64_t any = 0;
    for (int i = 0; i < FACT_BIT_WORDS; i++) {
        any |= bits.words[i];
    }
    return any != 0;
}

static inline bool bits_meet(const FactBits *bits, const ChartRow *row)
{
    uint64_t wrong = 0;
    for (int i = 0; i < FACT_BIT_WORDS; i++) {
        wrong |= (row->held.words[i] & ~bits->words[i]) | (row->lacked.words[i] & bits->words[i]);
    }
    return wrong == 0;
}

#endif

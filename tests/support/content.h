/* The game's own data, for tests that only read it. */
#ifndef SUPPORT_CONTENT_H
#define SUPPORT_CONTENT_H

#include "content/catalogue.h"

/* Loaded once, and freed when the test program ends. Fails the test if the data has a fault. */
const Catalogue *test_catalogue(void);

#endif

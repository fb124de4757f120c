/* How the theatre is laid out, with its review and without. */
#ifndef SCREENS_REPLAYS_THEATRE_VIEW_H
#define SCREENS_REPLAYS_THEATRE_VIEW_H

#include "screens/replays/theatre.h"

/* All but what floats over the field. */
void theatre_describe_panels(const Theatre *theatre, Ui *ui);

/* Tells the camera where those panels are. */
void theatre_fit_camera(Theatre *theatre, Box screen);

#endif

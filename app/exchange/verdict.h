#pragma once

// Release 1.0 had this header here.
#include "app/exchange/game/verdict.h"

#pragma once

// The path that release 1.0 published.
#include "app/race/table/race_network.h"

#pragma once

#include "project/check.h"

namespace repogate {

Check layersCheck();

} // namespace repogate

#pragma once

#include "project/check.h"

namespace repogate {

Check labelsCheck();

} // namespace repogate

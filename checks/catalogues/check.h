#pragma once

#include "project/check.h"

namespace repogate {

Check cataloguesCheck();

} // namespace repogate

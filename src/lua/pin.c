#include "lua/pin.h"

#include "lua/compat.h"

// Without NAMEGEN_EXPORTS it is part of the game's own program or DLL, which isn't ours to pin.
#if defined(_WIN32) && defined(NAMEGEN_EXPORTS) && LUA_VERSION_NUM == 501

#include <windows.h>

void ng_pin_module(void) {
  static const wchar_t inside_module = 0;
  HMODULE module;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                     &inside_module, &module);
}

#else

void ng_pin_module(void) {
}

#endif

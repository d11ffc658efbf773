#ifndef NG_LUA_PIN_H
#define NG_LUA_PIN_H

// Keeps the module in memory until the process ends, since Lua 5.1 and LuaJIT unload it before they
// run their last finalisers. Only Windows needs this: elsewhere the linker's `-z nodelete` does it.
void ng_pin_module(void);

#endif

#include "court.h"

#define OWN "mods/court/names/"
#define GERMAN "mods/court/languages/de/names/"
#define RUSSIAN "mods/court/languages/ru/names/"

static const char *const FILES[][2] = {
    {OWN "ruler.grammar",
     "main = {title | gender = $given.gender} {$given} {1-20 | roman} {epithet} of {$house}\n"
     "full = {$given} of {$house}, child of {$parent | upper}, at {$seat}\n"
     "given = {forename}\nparent = {forename}\nhouse = {metal}{place}\n"
     "seat = {inn} on the {river}, by {elf} and {orc}\nmetal = Iron | Gold\nplace = hill | ford"},
    {OWN "forename.csv", "name,gender\nMary,female\nAnne,female\nJohn,male\nKim,male\nKim,female\n"
                         "Hugh,male\nEdith,female\nMiles,male\nJoan,female"},
    {OWN "title.csv", "name,gender\nKing,male\nQueen,female"},
    {OWN "epithet.txt", "the Bold\nthe Fair\n{forename}'s Bane"},
    {OWN "inn.json", "{\"origin\": [\"[pet:#beast#]#pet# and #pet.s#\"], \"beast\": [\"fox\", "
                     "\"owl\"]}"},
    {OWN "river.cfg", "name \"river\" { syllablesStart = \"Av Der\" syllablesEnd = \"on went\"\n"
                      "rules = \"$s$50e, %50Old_$s$e\" }"},
    {OWN "elf.markov", "Anna, Hanna, Annika, Monika"},
    {OWN "orc.txt", "word\nprefix\nGr\nZ\nsyllable\na\no\nsuffix\nug\nak"},
    {OWN "guard/team_names.txt", "Men of {river}"},
    {OWN "guard/default.txt", "{ruler}"},
    {GERMAN "ruler.grammar",
     "main = {title} {$given} {1-20}. {epithet} von {$house}\n"
     "full = {$given} von {$house}, Kind von {$parent | upper}, zu {$seat}\n"
     "given = {forename}\nparent = {forename}\nhouse = {metal}{place}\n"
     "seat = {inn} an der {river}, bei {orc} und {elf}\nmetal = Eisen | Gold\nplace = berg | furt"},
    {GERMAN "forename.txt", "Maria\nAnna\nJohann\nJoachim\nKimberly\nHugo\nEditha\nMilo\nJohanna"},
    {GERMAN "title.txt", "König\nKönigin"},
    {GERMAN "epithet.txt", "Rotbart\nOhneland"},
    {GERMAN "inn.json", "{\"origin\": [\"[pet:#beast#]#pet# und #pet#\"], \"beast\": [\"Fuchs\", "
                        "\"Eule\"]}"},
    {GERMAN "river.cfg", "name \"river\" { syllablesStart = \"Is Wes\" syllablesEnd = \"ar er\"\n"
                         "rules = \"$s$50e, %50Alte_$s$e\" }"},
    {GERMAN "elf.markov", "Alberich, Albrun, Alberta, Elberich"},
    {GERMAN "orc.txt", "word\nprefix\nKr\nTs\nsyllable\nä\nö\nsuffix\nuch\nack"},
    {GERMAN "guard/team_names.txt", "Mannen der {river}"},
    {RUSSIAN "forename.csv", "name,genitive\nМария,Марии\nАнна,Анны\nИоанн,Иоанна\nКим,Кима\n"
                             "Ким,Ким\nГуго,Гуго\nЭдита,Эдиты\nМайлз,Майлза\nИоанна,Иоанны"},
};

static const char *const PATCH[][2] = {
    {OWN "forename.csv", "name,gender\nKim,female\nJohn,male\n{queen},female"},
    {OWN "queen.txt", "Joan\nAnne"},
    {GERMAN "forename.txt", "Kimberly\nJohann\n{queen}"},
    {GERMAN "queen.txt", "Johanna\nAnna"},
    {RUSSIAN "forename.txt", "Ким\nИоанн\n{queen}"},
};

void write_court(disk *d) {
  for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) disk_write(d, FILES[i][0], FILES[i][1]);
}

void patch_court(disk *d) {
  disk_remove(d, RUSSIAN "forename.csv");
  for (size_t i = 0; i < sizeof PATCH / sizeof *PATCH; i++) disk_write(d, PATCH[i][0], PATCH[i][1]);
}

#ifndef ORACLE_CLI_COMMANDS_H
#define ORACLE_CLI_COMMANDS_H

int command_solve(int count, char **arguments);
int command_explain(int count, char **arguments);
int command_draw(int count, char **arguments);
int command_generate(int count, char **arguments);
int command_classes(int count, char **arguments);
int command_judge(int count, char **arguments);

#endif

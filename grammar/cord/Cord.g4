// The Cord language. After a change, run "go generate" here, with ANTLR 4.13.2 on PATH.
//
// Most words are names until their place says otherwise. The builder gives them their meaning, which
// keeps the grammar small and its messages good.
grammar Cord;

file : (using | config | machine | ';')* EOF;

using : 'using' qualified ('=' typeRef)? ';';

config : 'config' name parents? '{' clause* '}';
parents : ':' qualified (',' qualified)*;
clause
    : 'action' ('all' typeRef | action) ';'
    | 'switch' setting (',' setting)* ';'
    | 'domain' typeRef '=' value ';'
    | 'bound' typeRef '=' value ';'
    | ';'
    ;

action : modifier* (results member | typeRef member?) parameters where?;
modifier : 'event' | 'optional' | 'internal' | 'async' | 'callback' | 'static' | 'abstract' | 'call' | 'return';
results : '(' typeRef (',' typeRef)* ')';
member : qualified;
parameters : '(' (parameter (',' parameter)*)? ')';
parameter : ('out' | 'ref')? typeRef name?;

typeRef
    : '*' typeRef
    | '[' NUMBER? ']' typeRef
    | 'map' '[' typeRef ']' typeRef
    | ID ('.' name)* typeArguments? ('[' ']' | '?')*
    ;
typeArguments : '<' typeRef (',' typeRef)* '>';

where : 'where' constraint (','? constraint)*;
constraint : name 'in' value | code;
code : BLOCK | EXPRESSION;

setting : name '=' operand;
settings : 'where' setting (',' setting)*;

machine : 'machine' name parameters? ('/' typeRef)? parents? settings? '{' behavior '}';

behavior : parallel;
parallel : permutation (op += ('||' | '|||' | '|?|') permutation)*;
permutation : choice ('&' choice)*;
choice : sequence ('|' sequence)*;
sequence : repeated (separator repeated?)*;
separator : ';' | '->';
repeated : primary suffix*;
suffix
    : '*' | '+' | '?'
    | '{' least = NUMBER (comma = ',' most = NUMBER?)? '}'
    | ':' ('fail' | code)
    ;
primary
    : '(' behavior? ')'
    | '...'
    | step
    | code ':' repeated
    | 'let' parameter (',' parameter)* where? 'in' behavior
    | 'bind' invocation (',' invocation)* 'in' behavior
    | construct
    ;
construct : 'construct' ID+ ('from' qualified)? settings? ('with' code)? ('for' behavior)?;

step : negated = '!'? invocation timing*;
timing : 'as' name | op = ('within' | 'after') NUMBER ('from' name)?;
invocation : qualifier = ('call' | 'return' | 'event')? 'new'? ID ('.' name)* arguments? ('/' result)?;
arguments : '(' (argument (',' argument)* ','?)? ')';
argument : (name (':' | '='))? ('out' | 'ref')? value (('->' | ':') value)?;
result : arguments | literal | set | qualified;

value : union ('..' union)?;
union : operand (op += ('|' | '+') operand)*;
operand
    : literal
    | set
    | EXPRESSION
    | '[' elements? ']' (typeRef set)?
    | 'map' '[' typeRef ']' typeRef set
    | '(' value ')' operand?
    | 'instances' typeRef
    | 'new'? qualified typeArguments? (set | arguments)?
    ;
literal : '-'? NUMBER | STRING;
set : '{' elements? '}';
elements : argument (',' argument)* ','?;

qualified : name ('.' name)*;
name
    : ID | 'action' | 'after' | 'all' | 'as' | 'async' | 'bound' | 'call' | 'callback' | 'config' | 'domain'
    | 'event' | 'fail' | 'from' | 'internal' | 'machine' | 'optional' | 'with' | 'within'
    ;

// "(...)" and "{...}" hold any sequence, and are not code.
BLOCK : '{.' ~'.' .*? '.}';
EXPRESSION : '(.' ~'.' .*? '.)';
// A whole number in any base, a fraction, or a duration such as 1m30s.
NUMBER : [0-9] ([0-9a-zA-Z_\u00b5\u03bc] | '.' [0-9])* ([eE] [+-] [0-9]+)?;
STRING : '"' ('\\' . | ~["\\\n])* '"' | '@"' ('""' | ~'"')* '"' | '`' ~'`'* '`' | '\'' ('\\' . | ~['\\\n])+ '\'';
ID : '@'? [\p{L}_] [\p{L}\p{Nd}_]*;
COMMENT : ('//' ~'\n'* | '/*' .*? '*/' | '#' ('region' | 'endregion' | 'pragma') ~'\n'*) -> skip;
SPACE : [ \t\n\f\u000b\u00a0\ufeff]+ -> skip;
UNCLOSED : '/*' | '"';
STRAY : .;

// ADQL 2.1, with boolean values and CASE. Functions and types are plain identifiers here, which the
// translator checks. Chains of operators are loops, so only brackets and CASE make a tree deep.
grammar Adql;

options { caseInsensitive = true; }

statement : query ';'? EOF ;

query
  : (WITH commonTable (',' commonTable)*)? union
    (ORDER BY sortKey (',' sortKey)*)? (OFFSET offset=INTEGER)?
  ;
commonTable
  : title=identifier ('(' columns+=identifier (',' columns+=identifier)* ')')? AS '(' query ')'
  ;
union         : intersection (unionOperator intersection)* ;
unionOperator : (UNION | EXCEPT) ALL? ;
intersection  : operand (intersectOperator operand)* ;
intersectOperator : INTERSECT ALL? ;
operand       : select | '(' query ')' ;
sortKey       : expression (ASC | DESC)? ;

select
  : SELECT (ALL | DISTINCT)? (TOP top=INTEGER)? item (',' item)*
    FROM joined (',' joined)*
    (WHERE where=expression)?
    (GROUP BY groups+=expression (',' groups+=expression)*)?
    (HAVING having=expression)?
  ;
item   : (name '.')? '*' | expression (AS? alias=identifier)? ;
joined : table join* ;
table
  : name (AS? alias=identifier)?
  | '(' query ')' AS? alias=identifier
  | '(' joined ')'
  ;
join
  : CROSS JOIN table
  | NATURAL? (INNER | side=(LEFT | RIGHT | FULL) OUTER?)? JOIN table
    (ON expression | USING '(' identifier (',' identifier)* ')')?
  ;

expression  : conjunction (OR conjunction)* ;
conjunction : negation (AND negation)* ;
negation    : NOT* (EXISTS '(' query ')' | text test?) ;
test
  : operator=('=' | '<>' | '!=' | '<' | '<=' | '>' | '>=') text  # comparison
  | NOT? BETWEEN text AND text                                   # between
  | NOT? IN '(' (query | text (',' text)*) ')'                   # membership
  | NOT? operator=(LIKE | ILIKE) text                            # pattern
  | IS NOT? NULL                                                 # nullTest
  ;
text    : sum ('||' sum)* ;
sum     : product (operators+=('+' | '-') product)* ;
product : factor (operators+=('*' | '/') factor)* ;
factor  : sign=('+' | '-')? primary ;
primary
  : (INTEGER | DECIMAL | STRING+ | NULL | TRUE | FALSE)                          # literal
  | CAST '(' expression AS type ')'                                              # cast
  | CASE subject=expression? branch+ (ELSE otherwise=expression)? END            # choice
  | WORD '(' (star='*' | (ALL | DISTINCT)? expression (',' expression)*)? ')'    # call
  | name                                                                         # column
  | '(' expression ')'                                                           # bracketed
  | '(' query ')'                                                                # scalar
  ;
branch     : WHEN expression THEN expression ;
type       : WORD WORD? ('(' INTEGER ')')? ;
name       : identifier ('.' identifier)* ;
identifier : WORD | DELIMITED ;

ALL : 'ALL' ;             AND : 'AND' ;         AS : 'AS' ;           ASC : 'ASC' ;
BETWEEN : 'BETWEEN' ;     BY : 'BY' ;           CASE : 'CASE' ;       CAST : 'CAST' ;
CROSS : 'CROSS' ;         DESC : 'DESC' ;       DISTINCT : 'DISTINCT' ;
ELSE : 'ELSE' ;           END : 'END' ;         EXCEPT : 'EXCEPT' ;   EXISTS : 'EXISTS' ;
FALSE : 'FALSE' ;         FROM : 'FROM' ;       FULL : 'FULL' ;       GROUP : 'GROUP' ;
HAVING : 'HAVING' ;       ILIKE : 'ILIKE' ;     IN : 'IN' ;           INNER : 'INNER' ;
INTERSECT : 'INTERSECT' ; IS : 'IS' ;           JOIN : 'JOIN' ;       LEFT : 'LEFT' ;
LIKE : 'LIKE' ;           NATURAL : 'NATURAL' ; NOT : 'NOT' ;         NULL : 'NULL' ;
OFFSET : 'OFFSET' ;       ON : 'ON' ;           OR : 'OR' ;           ORDER : 'ORDER' ;
OUTER : 'OUTER' ;         RIGHT : 'RIGHT' ;     SELECT : 'SELECT' ;   THEN : 'THEN' ;
TOP : 'TOP' ;             TRUE : 'TRUE' ;       UNION : 'UNION' ;     USING : 'USING' ;
WHEN : 'WHEN' ;           WHERE : 'WHERE' ;     WITH : 'WITH' ;

OPEN      : '(' ;
CLOSE     : ')' ;
INTEGER   : DIGITS ;
DECIMAL   : (DIGITS ('.' DIGITS?)? | '.' DIGITS) ('E' [+-]? DIGITS)? ;
WORD      : [A-Z_] [A-Z0-9_]* ;
// Without this, "SELECT 0x10" would be the number 0 under the alias x10.
MALFORMED : (DIGITS ('.' DIGITS?)? | '.' DIGITS) [A-Z_] [A-Z0-9_]* ;
DELIMITED : '"' (~["\u0000] | '""')+ '"' ;
STRING    : '\'' (~['\u0000] | '\'\'')* '\'' ;
COMMENT   : '--' ~[\r\n]* -> skip ;
SPACE     : [ \t\r\n\f\u00A0\uFEFF]+ -> skip ;
STRAY     : . ;

fragment DIGITS : [0-9]+ ;


hfd
KKKKKKKKKKKKKKKKSSSSSSSS*sJ
gen_ai.operation.name
chatJ

error.type
429z	slow down
/* Quick look-ups for the compiled rules.

   mypyc finds by name whatever it did not compile, and it cannot compile the records. Here each such place in
   the code remembers what it found, as the interpreter's do: a field's offset, or a value that never changes.
   All else goes the usual way. So does everything, if mypyc renames the two calls at the end. */

#include <Python.h>
#include <structmember.h>
#include <CPy.h>

#ifndef Py_GIL_DISABLED

/* It owns what it points at, so no other object can come to have the same address. */
typedef struct {
    PyObject *name;
    PyObject *owner; /* The object that has `constant`, or else the class that has a field at `offset`. */
    PyObject *constant;
    Py_ssize_t offset;
} Place;

#define PLACES 8192
static Place places[PLACES];

static void remember(Place *place, PyObject *name, PyObject *owner, PyObject *constant, Py_ssize_t offset) {
    Place old = *place;
    *place = (Place){Py_NewRef(name), Py_XNewRef(owner), Py_XNewRef(constant), offset};
    Py_XDECREF(old.name);
    Py_XDECREF(old.owner);
    Py_XDECREF(old.constant);
}

/* The rules bind no module's name twice, and what the box has worked out stays as it is. */
static Py_NO_INLINE PyObject *learn_attribute(PyObject *object, PyObject *name, Place *place) {
    PyObject *value = PyObject_GetAttr(object, name);
    if (value == NULL) {
        return NULL;
    }
    PyTypeObject *type = Py_TYPE(object);
    PyObject *found = type->tp_getattro == PyObject_GenericGetAttr ? _PyType_Lookup(type, name) : NULL;
    if (PyModule_Check(object) || (found && strcmp(Py_TYPE(found)->tp_name, "cached_property") == 0)) {
        remember(place, name, object, value, 0);
    } else if (found && Py_IS_TYPE(found, &PyMemberDescr_Type)) {
        PyMemberDef *field = ((PyMemberDescrObject *)found)->d_member;
        if (field->type == T_OBJECT_EX) {
            remember(place, name, (PyObject *)type, NULL, field->offset);
        }
    }
    return value;
}

static Py_NO_INLINE PyObject *get_constant(PyObject *object, PyObject *name, Place *place) {
    if (name == place->name && place->constant != NULL && place->owner == object) {
        return Py_NewRef(place->constant);
    }
    return learn_attribute(object, name, place);
}

/* Only a field has an offset. */
static inline PyObject *get_attribute(PyObject *object, PyObject *name, Place *place) {
    if (likely(place->owner == (PyObject *)Py_TYPE(object) && name == place->name && place->offset)) {
        PyObject *value = *(PyObject **)((char *)object + place->offset);
        if (likely(value != NULL)) {
            return Py_NewRef(value);
        }
    }
    return get_constant(object, name, place);
}

/* mypyc reads a global as an item of its module's dict. The first read shows whether this is such a place. */
static Py_NO_INLINE PyObject *get_item(PyObject *dict, PyObject *key, Place *place) {
    if (dict == place->owner && key == place->name && place->constant != NULL) {
        return Py_NewRef(place->constant);
    }
    PyObject *value = CPyDict_GetItem(dict, key);
    if (value != NULL && place->name == NULL) {
        PyObject *title = PyDict_GetItemString(dict, "__name__");
        PyObject *module = title && PyUnicode_Check(title) ? PyDict_GetItem(PyImport_GetModuleDict(), title) : NULL;
        int global = module && PyModule_Check(module) && PyModule_GetDict(module) == dict;
        remember(place, key, global ? dict : NULL, global ? value : NULL, 0);
    }
    return value;
}

#undef CPyObject_GetAttr
#define CPyObject_GetAttr(object, name) get_attribute(object, name, &places[__COUNTER__ % PLACES])
#define CPyDict_GetItem(dict, key) get_item(dict, key, &places[__COUNTER__ % PLACES])

#endif
